<script lang="ts">
const { onfiles, primary = false }: { onfiles: (files: File[]) => void; primary?: boolean } = $props();
let input: HTMLInputElement;

function onchange() {
  if (input.files?.length) onfiles([...input.files]);
  input.value = "";
}
</script>

<button type="button" class={{ primary }} onclick={() => input.click()}>Open a file…</button>
<input bind:this={input} type="file" multiple hidden {onchange} />
