import "../site/contribute/jitless.js";
import { mount } from "svelte";
import Form from "../site/contribute/Form.svelte";

for (const target of document.querySelectorAll("[data-contribute]")) mount(Form, { target });
