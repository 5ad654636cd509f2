import { DOLLARS } from '../../shared/money'

export const ORDINARY = {
  name: 'ordinary',
  players: ['Amara', 'Ben', 'Chloe'],
  branding: { title: 'Wheelhouse', currency: DOLLARS },
  pack: [
    'Phrase,PIECE OF CAKE',
    'Thing,PAPER LANTERN',
    'Place,HARBOUR MARKET',
    'Event,SUMMER FAIR',
    'Food & Drink,MANGO CHUTNEY',
    'Living Thing,HUMPBACK WHALE',
    'Around the House,COOKIE JAR',
    'Occupation,DISC JOCKEY',
    'Fun & Games,JIGSAW PUZZLE',
    'Phrase,THE BEST THINGS COME IN SMALL PACKAGES',
    'Phrase,STRIKE WHILE THE IRON IS STILL HOT',
    'What Are You Doing?,WATCHING THE SUNSET FROM THE ROOFTOP',
    'Food & Drink,FRESH STRAWBERRIES WITH WHIPPED CREAM',
    'Event,A SURPRISE PARTY FOR THE WHOLE STREET',
  ],
}

/** Every limit at once. The pack is so small that the console also has to warn of repeats. */
export const WORST = {
  name: 'worst',
  players: [
    'Wolfeschlegelsteinhausen',
    'Nguyễn Thị Phương Ánh Mỹ',
    'Κωνσταντίνος Παπαδόπουλο',
    'Александра Преображенски',
    'WWWWWWWWWWWWMMMMMMMMMMMM',
    'Éloïse Ångström-Żółćówna',
    'The Mighty Quizzly Bears',
    'María José de la Peña Jr',
    'Accounts Payable Allstar',
    'Þórunn Sigurðardóttir II',
    'Oluwaseun Adébáyọ̀-Okafor',
    'Les Quizérables du Lundi',
  ],
  branding: { title: 'Wolverhampton Women’s Midwinter Showdown', currency: { before: '', after: ' points' } },
  total: 8_888_000,
  logo: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 600 200">
    <rect width="600" height="200" rx="40" fill="#fff"/>
    <circle cx="110" cy="100" r="64" fill="#e8541e"/>
    <path d="M210 50h330v40H210zm0 64h230v36H210z" fill="#183a66"/>
  </svg>`,
  alphabet: {
    letters: 'AÅÄĄÆBCĆÇDEĘFGHIJKLŁMNÑŃOÖÓØPQRSŚTUÜVWXYZŹŻŽ',
    vowels: 'AÅÄĄÆEĘIOÖÓØUÜ',
    given: 'RSTLNEZŻŹŽ',
  },
  pack: [
    'WHAT WOULD MUM AND GRANDMA WANT TOMORROW WHEN WE WAKE UP NOW,WHOLEHEARTED MISCONCEPTIONS OVERWHELMINGLY JUXTAPOSED!',
    'Τραγούδια και ταινίες των παιδικών μας χρόνων στην Ελλάδα μα,NGUYỄN’S PHỞ CRÈME BRÛLÉE & JALAPEÑO WITH ẤM ỐC ÅÇ',
    'Достопримечательности и памятники Москвы и Санкт-Петербурга!,MAMMOTH WAVE SWAMPS WOMBAT WARM MEADOW BY MIDWEEK!',
  ],
}
