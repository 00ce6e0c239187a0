<script lang="ts"></script>

<p class="notice info">
  The games are being compiled for the first time. They can be played now. Their pictures, concepts and similar games will show once that is done.
</p>
