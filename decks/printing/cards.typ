// Six-question cards. Everything comes from the job, and strings are shown, never evaluated.
#let job = json(bytes(sys.inputs.job))
#let ink = rgb(job.ink)
#let paper = rgb(job.paper)
#let quiet = color.mix((ink, 72%), (paper, 28%))
#let rule = 0.3pt + color.mix((ink, 18%), (paper, 82%))

#let (card-width, card-height) = job.card_size.map(length => length * 1mm)
// A home printer lays the back up to 2 mm off the front; nothing comes nearer to a cut than this.
#let margin = 3.6mm
#let bleed = 2mm
#let foot-height = 3.6mm
#let slice-width = 6.6mm
#let slice-height = slice-width * 32 / 44
#let text-left = slice-width + 1.8mm
#let inner-width = card-width - 2 * margin
#let text-width = inner-width - text-left
#let rows-height = card-height - 2 * margin - foot-height
#let least-gap = 1.3mm

#set document(title: job.name, date: none)
#set page(width: job.size.at(0) * 1mm, height: job.size.at(1) * 1mm, margin: 0pt)
#set text(font: "Source Sans 3", fill: ink, lang: job.language, hyphenate: false)
#set par(leading: 0.42em, linebreaks: "simple")

#let slices = job.slices.map(svg => image(bytes(svg), format: "svg", width: slice-width))

#let question(entry, row) = {
  entry.question
  if entry.options != "" [ #text(weight: 600, entry.options)]
}

#let answer(entry, row) = {
  text(size: 5.5pt, weight: 600, fill: quiet, tracking: 0.02em, job.labels.at(row))
  linebreak()
  text(weight: 700, entry.answer)
}

#let too-wide(words, size) = words.split(" ").any(word => (
  word.len() > 24 and measure(text(size: size, weight: 700, word)).width > text-width
))

// The largest size at which all six rows fit. A long row borrows room from the short ones.
#let fitted(card, back) = {
  let sizes = if back { (10, 9, 8, 7) } else { (9, 8.5, 8, 7.5, 7) }
  let words = card.entries.map(e => if back { e.answer } else { e.question + " " + e.options })
  for size in sizes.map(size => size * 1pt) {
    let wide = words.position(words => too-wide(words, size))
    let bodies = card.entries.enumerate().map(((row, entry)) => block(
      width: text-width,
      text(size: size, if back { answer(entry, row) } else { question(entry, row) }),
    ))
    let heights = bodies.map(body => calc.max(measure(body).height, slice-height))
    let gap = (rows-height - heights.sum()) / 6
    if wide == none and gap >= least-gap {
      return (bodies: bodies, heights: heights, gap: gap)
    }
    if size == sizes.last() * 1pt {
      let tallest = heights.position(height => height == calc.max(..heights))
      let row = if wide == none { tallest } else { wide }
      return (misfit: (card: card.number, row: row, back: back, wide: wide != none))
    }
  }
}

#let rows(card, back) = context {
  let fit = fitted(card, back)
  if "misfit" in fit { return [#metadata(fit.misfit) <misfit>] }
  let y = 0pt
  for (row, (body, height)) in fit.bodies.zip(fit.heights).enumerate() {
    let room = height + fit.gap
    place(dy: y + (room - slice-height) / 2, slices.at(row))
    place(dx: text-left, dy: y, block(height: room, align(horizon, body)))
    y += room
    if row < 5 { place(dx: text-left, dy: y, line(length: text-width, stroke: rule)) }
  }
}

#let name = context {
  let title = text(size: 6.5pt, weight: 700, tracking: 0.03em, job.name)
  let room = text-width - 10mm
  let shrink = calc.min(1, room / calc.max(measure(title).width, 1pt)) * 100%
  scale(shrink, reflow: true, box(width: measure(title).width + 1pt, title))
}

#let foot(card) = {
  place(bottom + left, dx: text-left, name)
  place(bottom + right, text(size: 7.5pt, weight: 800, str(card.number)))
}

#let face(card, back) = block(width: card-width, height: card-height, inset: margin, {
  rows(card, back)
  foot(card)
})

#let marks(sheet) = {
  let stroke = 0.3pt + ink
  let (gap, length) = (bleed + 0.5mm, 4mm)
  let (top, bottom) = (sheet.cuts_y.first() * 1mm, sheet.cuts_y.last() * 1mm)
  let (left, right) = (sheet.cuts_x.first() * 1mm, sheet.cuts_x.last() * 1mm)
  for x in sheet.cuts_x {
    for y in (top - gap - length, bottom + gap) {
      place(dx: x * 1mm, dy: y, line(angle: 90deg, length: length, stroke: stroke))
    }
  }
  for y in sheet.cuts_y {
    for x in (left - gap - length, right + gap) {
      place(dx: x, dy: y * 1mm, line(length: length, stroke: stroke))
    }
  }
  if sheet.fold_x != none {
    let dashed = (paint: ink, thickness: 0.3pt, dash: "densely-dashed")
    for y in (top - gap - length, bottom + gap) {
      place(dx: sheet.fold_x * 1mm, dy: y, line(angle: 90deg, length: length, stroke: dashed))
    }
  }
}

#for sheet in job.pages {
  pagebreak(weak: true)
  // All the paper first, so that one card's bleed does not cover its neighbour.
  for spot in sheet.faces {
    let size = (width: card-width + 2 * bleed, height: card-height + 2 * bleed)
    place(dx: spot.x * 1mm - bleed, dy: spot.y * 1mm - bleed, rect(..size, fill: paper))
  }
  for spot in sheet.faces {
    let body = face(job.cards.at(spot.card), spot.back)
    place(dx: spot.x * 1mm, dy: spot.y * 1mm, if spot.turned { rotate(180deg, body) } else { body })
  }
  if sheet.cuts_x != () { marks(sheet) }
}
