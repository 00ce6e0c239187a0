-- An author's session in Neovim, after the lines of docs/editors.md. It writes down what it sees, as JSON.
local seen = {}

local function await(what, is_there)
  assert(vim.wait(100000, is_there, 20), "Waited in vain for " .. what)
end

local function ask(method, params)
  local answers = assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 100000))
  local _, answer = next(answers)
  assert(not answer.error, vim.inspect(answer.error))
  return answer.result
end

local function at(pattern, more)
  assert(vim.fn.search(pattern, "w") > 0, pattern)
  return vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
end

local function session()
  vim.cmd("edit " .. vim.fn.fnameescape(vim.env.GAME))
  await("a diagnostic", function() return #vim.diagnostic.get(0) > 0 end)
  seen.diagnostic = vim.diagnostic.get(0)[1]

  local place = at("Emty")
  local range = { start = place.position, ["end"] = place.position }
  local fixes = ask("codeAction", { textDocument = place.textDocument, range = range, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(fixes[1].edit, "utf-16")
  await("the mend", function() return #vim.diagnostic.get(0) == 0 end)

  seen.completion = vim.tbl_map(function(item) return item.label end, ask("completion", at([[Mover \zsWin]])))
  seen.hover = ask("hover", at("Style")).contents.value
  seen.signature = ask("signatureHelp", at([[Line 3\zs]])).signatures[1]
  seen.definition = ask("definition", at([[play "\zsPut]])).range.start
  seen.outline = vim.tbl_map(function(symbol) return symbol.name end, ask("documentSymbol", place))
  vim.lsp.util.apply_workspace_edit(ask("rename", at([[play "\zsPut]], { newName = "Drop" })), "utf-16")
  local edits = ask("formatting", vim.lsp.util.make_formatting_params())
  vim.lsp.util.apply_text_edits(edits, vim.api.nvim_get_current_buf(), "utf-16")
  vim.cmd("write")
end

local _, failure = pcall(session)
seen.failure = failure
vim.fn.writefile({ vim.fn.json_encode(seen) }, vim.env.SEEN)
vim.cmd("qall!")
