// Figures of games. The plug-in does all the work.

#let _engine = plugin("gamegraph.wasm")

#let _pairs(values) = values.pairs().map(((name, value)) => {
  let text = if type(value) == str { value } else if type(value) == length { repr(value) } else {
    json.encode(value, pretty: false)
  }
  name + "=" + text
})

// Typst traces an error back to what a show rule was showing, which is how it comes to give the line of a raw block.
#let _fail(errors, spec) = {
  let fail(..) = assert(false, message: errors.map(error => error.text).join("\n\n"))
  let place = errors.first().place
  let lines = if type(spec) == content { spec.at("lines", default: ()) } else { () }
  if lines == () { fail() }
  let number = if place != none and place.file == "<game>" { place.line } else { 1 }
  show raw.line: fail
  lines.at(number - 1, default: lines.last())
}

/// The figures of a spec, each as wide as the text at most.
///
/// - spec (str, raw): YAML, DOT, an edge list, or the name of a built-in game.
/// - params (dictionary): Replaces parameters.
/// - files (dictionary): The text of each file that the spec names, as in `("a.yaml": read("a.yaml"))`.
/// - max-positions (int): Where the search stops. Typst has no clock, and runs a plug-in slowly.
/// - settings (arguments): Each overrides a setting of the figure, as in `view: "strip"`.
#let gamegraph(spec, params: (:), files: (:), max-positions: 100000, ..settings) = layout(room => {
  let width = if room.width.pt() < float.inf { (width: room.width) } else { (:) }
  let request = (
    command: (embed: (format: "svg", "set": _pairs(settings.named()), defaults: _pairs(width))),
    spec: (text: if type(spec) == str { spec } else { spec.text }),
    params: _pairs(params),
    limits: (maxPositions: max-positions),
  )
  let response = json(_engine.run(bytes(json.encode(request)), bytes(json.encode(files))))
  if "errors" in response { return _fail(response.errors, spec) }
  for figure in response.result.figures {
    for (file, title) in figure.files.zip(figure.titles) {
      image(bytes(file), format: "svg", alt: title)
    }
  }
})

/// `#show: blocks` draws each raw block that is marked `gamegraph`. It takes the options of `gamegraph`.
#let blocks(body, ..options) = {
  show raw.where(lang: "gamegraph"): spec => align(center, gamegraph(spec, ..options))
  body
}
