<script lang="ts">
// The island `studio` takes this place.
</script>

<div data-studio>
  <div>
    <h1 class="eyebrow">Studio</h1>
    <noscript><p>The Studio needs JavaScript.</p></noscript>
  </div>
</div>

<style>
/* As tall as what will replace it, so that the footer does not jump. */
[data-studio] > div {
  height: 100vh;
}
</style>
