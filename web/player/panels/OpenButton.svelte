<script lang="ts">
interface Props {
  onfiles: (files: File[]) => void;
  primary?: boolean;
  label?: string;
}

const { onfiles, primary = false, label = "Open a file…" }: Props = $props();
let input: HTMLInputElement;

function onchange() {
  if (input.files?.length) onfiles([...input.files]);
  input.value = "";
}
</script>

<button type="button" class={{ primary }} onclick={() => input.click()}>{label}</button>
<input bind:this={input} type="file" multiple hidden {onchange} />
