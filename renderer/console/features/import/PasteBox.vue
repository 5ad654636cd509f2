<script setup lang="ts">
import { FileUp, History } from '@lucide/vue'
import { MAX_EDITABLE_LENGTH } from '@shared/importing'
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { importText, pickFile } from '../../core/start-import'
import AppButton from '../../ui/AppButton.vue'
import { afterTyping, sendAfterTyping } from './commands'

const EXAMPLE =
  'One phrase a line:\nWho ate my sandwich\nGrandma knows best\n\nOr with categories:\nPlace, Our back garden'

const props = defineProps<{ text: string; form: string | null; canRestore: boolean }>()
const box = useTemplateRef('box')
const typed = ref(props.text)
let sent = props.text

function type(text: string): void {
  typed.value = text
  afterTyping('text', () => importText((sent = text)))
}

// The main process echoes the text, by which time the host may have typed more.
watch(
  () => props.text,
  (text) => text === sent || (typed.value = sent = text),
)

/** A text box would freeze the window while it laid out so many lines. */
function divertLongList(event: ClipboardEvent): void {
  const pasted = event.clipboardData?.getData('text/plain') ?? ''
  if (pasted.length <= MAX_EDITABLE_LENGTH || !box.value) return
  event.preventDefault()
  const text = typed.value.slice(0, box.value.selectionStart) + pasted + typed.value.slice(box.value.selectionEnd)
  void sendAfterTyping({ type: 'import-text', text, sealed: false })
}

onMounted(() => box.value?.focus())
</script>

<template>
  <div class="stacked gap-6 paste-box">
    <div class="inline">
      <label for="pasted-list">Your list</label>
      <span v-if="form" class="aside one-line push" :title="form">{{ form }}</span>
    </div>
    <textarea
      id="pasted-list"
      ref="box"
      :value="typed"
      :placeholder="EXAMPLE"
      wrap="off"
      autofocus
      @input="type(($event.target as HTMLTextAreaElement).value)"
      @paste="divertLongList"
    />
    <div v-if="typed === ''" class="inline">
      <AppButton size="small" :icon="FileUp" @press="pickFile()">Choose a file…</AppButton>
      <AppButton v-if="canRestore" size="small" :icon="History" @press="sendAfterTyping({ type: 'restore-import' })"
        >Bring back my list</AppButton
      >
    </div>
  </div>
</template>

<style scoped>
.paste-box {
  flex: 1 0 170px;
}
label {
  flex: none;
  font-weight: 600;
}
textarea {
  flex: 1;
  padding: 8px 10px;
  line-height: 1.5;
  resize: none;
}
</style>
