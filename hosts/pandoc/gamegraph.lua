-- A filter for Pandoc 3 and Quarto, which draws each `gamegraph` block. It needs the command `gamegraph` on the path.

-- The width of the text on a printed page, for the figures that have none of their own.
local PRINTED_WIDTH = "12cm"
local IS_LATEX = FORMAT == "latex" or FORMAT == "beamer"
local MEDIA_TYPES = { svg = "image/svg+xml", png = "image/png", pdf = "application/pdf" }

local format, defaults
local blocks, has_tikz = 0, false
-- The ids of the captioned blocks.
local ids = {}

local function usual_format()
  if IS_LATEX then
    -- A PDF brings its own fonts, and TikZ leaves a .tex file that needs no other.
    return (quarto or (PANDOC_STATE.output_file or ""):match("%.pdf$")) and "pdf" or "tikz"
  elseif FORMAT:match("^html") or FORMAT == "revealjs" then
    return "html"
  end
  return (FORMAT == "typst" or FORMAT:match("^epub")) and "svg" or "png"
end

-- Under `gamegraph` in the metadata, `format` is that of the figures, and each other key is a default for a setting.
local function read_metadata(meta)
  format, defaults = usual_format(), pandoc.List()
  for key, value in pairs(meta.gamegraph or {}) do
    if key == "format" then
      format = pandoc.utils.stringify(value)
    else
      defaults:insert(key .. "=" .. pandoc.utils.stringify(value))
    end
  end
  if format ~= "html" and not (meta.gamegraph or {}).width then
    defaults:insert("width=" .. PRINTED_WIDTH)
  end
end

-- The name and the text of each input. Pandoc does not say where a part of the document came from.
local function sources()
  return pandoc.List(quarto and { quarto.doc.input_file } or PANDOC_STATE.input_files):map(function(name)
    local file <close> = name ~= "-" and io.open(name) or nil
    return { name = pandoc.path.make_relative(name, pandoc.system.get_working_directory()), text = file and file:read("a") or "" }
  end)
end

local function file_of(block)
  local source = sources():find_if(function(source)
    for line in block.text:gmatch("%S[^\n]*") do
      if not source.text:find(line, 1, true) then return false end
    end
    return true
  end)
  return source and source.name
end

-- Pandoc's Markdown takes a fence with a name after the language for running text, and the figure would be lost.
local function refuse_unread_fence(inline)
  local fence = inline.text:match(inline.t == "Code" and "^{?gamegraph}? .*: " or "^[`~]+{?gamegraph")
  for _, source in ipairs(fence and sources() or {}) do
    local at = source.text:find("[`~][`~][`~] *gamegraph +[^%s{]") or source.text:find("[`~][`~][`~] *{gamegraph}")
    if at then
      local line = select(2, source.text:sub(1, at):gsub("\n", "")) + 1
      io.stderr:write(("error: Pandoc does not read this as a block\n --> %s:%d\n"):format(source.name, line))
      io.stderr:write("  = help: open it with ```gamegraph alone, or with ```{.gamegraph #name}\n")
      os.exit(2)
    end
  end
end

local function ask(block)
  local fence = ("~"):rep(20)
  local request = {
    text = table.concat({ fence .. "gamegraph", block.text, fence }, "\n"),
    file = file_of(block),
    each = { number = blocks, format = format ~= "html" and format or nil, defaults = defaults },
  }
  blocks = blocks + 1
  local ok, answer = pcall(pandoc.pipe, "gamegraph", { "pandoc", "--answer" }, pandoc.json.encode(request))
  if ok then return pandoc.json.decode(answer)[1] end
  -- If the command ran, it has said what is wrong.
  if type(answer) ~= "table" then io.stderr:write("cannot run `gamegraph`; is it on the path?\n") end
  os.exit(type(answer) == "table" and answer.error_code or 2)
end

local function image(file, title)
  if format == "tikz" then
    has_tikz = true
    return pandoc.RawBlock("latex", file)
  end
  if format ~= "svg" then
    file = select(2, pandoc.mediabag.fetch("data:" .. MEDIA_TYPES[format] .. ";base64," .. file))
  end
  local name = "gamegraph-" .. pandoc.utils.sha1(file) .. "." .. format
  pandoc.mediabag.insert(name, MEDIA_TYPES[format], file)
  return pandoc.Para({ pandoc.Image(title, name, "", { ["fig-align"] = "center" }) })
end

local function draw(block)
  if not (block.classes:includes("gamegraph") or block.classes:includes("{gamegraph}")) then return nil end
  local answer = ask(block)
  local content = pandoc.Blocks(format == "html" and { pandoc.RawBlock("html", answer.html) } or {})
  for _, figure in ipairs(answer.figures) do
    for index, file in ipairs(figure.files) do
      content:insert(image(file, figure.titles[index]))
    end
  end
  local caption = block.attributes.caption or block.attributes["fig-cap"]
  caption = caption and pandoc.utils.blocks_to_inlines(pandoc.read(caption).blocks)
  if quarto and block.identifier:match("^fig%-") then
    return quarto.FloatRefTarget({
      type = "Figure",
      identifier = block.identifier,
      content = content,
      caption_long = caption and pandoc.Plain(caption),
    })
  elseif caption or block.identifier:match("^fig%-") then
    ids[block.identifier] = not quarto and block.identifier:match("^fig%-")
    -- Pandoc would squeeze several side by side.
    return pandoc.Figure(#content > 1 and { pandoc.Div(content) } or content, { long = { pandoc.Plain(caption or {}) } }, block.identifier)
  end
  if IS_LATEX then
    content = pandoc.Blocks({ pandoc.RawBlock("latex", "\\begin{center}") }) .. content .. { pandoc.RawBlock("latex", "\\end{center}") }
  end
  return block.identifier == "" and content or pandoc.Div(content, block.identifier)
end

-- Quarto numbers its figures and resolves `@fig-…`, and Pandoc does not.
local function refer(document)
  local word = pandoc.utils.stringify(document.meta.lang or ""):match("^zh") and "图" or "Figure"
  local numbers, count = {}, 0
  document = document:walk({
    Figure = function(figure)
      if not ids[figure.identifier] then return nil end
      if IS_LATEX then
        numbers[figure.identifier] = pandoc.RawInline("latex", "\\ref{" .. figure.identifier .. "}")
        return nil
      end
      count = count + 1
      numbers[figure.identifier] = pandoc.Str(tostring(count))
      local caption = pandoc.utils.blocks_to_inlines(figure.caption.long)
      figure.caption.long = { pandoc.Plain(pandoc.Inlines(word .. "\u{a0}" .. count .. ". ") .. caption) }
      return figure
    end,
  })
  return document:walk({
    Cite = function(cite)
      local id = #cite.citations == 1 and cite.citations[1].id
      return numbers[id] and pandoc.Link({ pandoc.Str(word .. "\u{a0}"), numbers[id] }, "#" .. id) or nil
    end,
  })
end

local function load_tikz(meta)
  local line = "\\usepackage{tikz}"
  if quarto then return quarto.doc.include_text("in-header", line) end
  local own = meta["header-includes"] or pandoc.List()
  own = pandoc.utils.type(own) == "List" and own or { own }
  meta["header-includes"] = pandoc.List({ pandoc.Blocks({ pandoc.RawBlock("latex", line) }) }) .. own
end

function Pandoc(document)
  read_metadata(document.meta)
  document = document:walk({ Code = refuse_unread_fence, Str = refuse_unread_fence, CodeBlock = draw })
  if has_tikz then load_tikz(document.meta) end
  return refer(document)
end
