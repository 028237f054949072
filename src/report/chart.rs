//! SVG charts. Each solver has its own shape as well as its own colour, and the colours
//! are Okabe and Ito's, which stay apart under every common colour blindness.

use std::ops::Range;

use anyhow::Result;
use plotters::coord::Shift;
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, ValueFormatter};
use plotters::prelude::*;

use crate::text::excerpt;

const WIDTH: u32 = 960;
const LEGEND_WIDTH: u32 = 175;
const FONT: &str = "sans-serif";

const BLACK_INK: RGBColor = RGBColor(0, 0, 0);
const ORANGE: RGBColor = RGBColor(230, 159, 0);
const SKY: RGBColor = RGBColor(86, 180, 233);
const SEA: RGBColor = RGBColor(0, 158, 115);
const NAVY: RGBColor = RGBColor(0, 114, 178);
const RUST: RGBColor = RGBColor(213, 94, 0);
const PLUM: RGBColor = RGBColor(204, 121, 167);
const GREY: RGBColor = RGBColor(120, 120, 120);

type Outline = &'static [(i32, i32)];
const ROUND: Outline =
    &[(5, 0), (4, 3), (2, 5), (-2, 5), (-4, 3), (-5, 0), (-4, -3), (-2, -5), (2, -5), (4, -3)];
const SQUARE: Outline = &[(-4, -4), (4, -4), (4, 4), (-4, 4)];
const DIAMOND: Outline = &[(0, -6), (6, 0), (0, 6), (-6, 0)];
const UP: Outline = &[(0, -6), (6, 5), (-6, 5)];
const DOWN: Outline = &[(0, 6), (6, -5), (-6, -5)];
const PLUS: Outline = &[
    (-2, -6),
    (2, -6),
    (2, -2),
    (6, -2),
    (6, 2),
    (2, 2),
    (2, 6),
    (-2, 6),
    (-2, 2),
    (-6, 2),
    (-6, -2),
    (-2, -2),
];
const STAR: Outline =
    &[(0, -7), (2, -2), (7, -2), (3, 1), (4, 6), (0, 3), (-4, 6), (-3, 1), (-7, -2), (-2, -2)];
const BAR: Outline = &[(-2, -6), (2, -6), (2, 6), (-2, 6)];

/// A solver looks the same in every chart. Heaps are warm and buckets cool.
const LOOKS: [(&[&str], RGBColor, Outline); 10] = [
    (&["fast"], BLACK_INK, STAR),
    (&["textbook"], GREY, BAR),
    (&["binary-heap", "bellman-ford"], RUST, UP),
    (&["packed-heap", "bellman-ford-early"], ORANGE, DOWN),
    (&["4-ary-heap", "spfa"], PLUM, DIAMOND),
    (&["radix-heap", "spfa-slf"], SEA, PLUS),
    (&["dial", "tarjan"], NAVY, SQUARE),
    (&["two-level", "goldberg-radzik"], SKY, ROUND),
    (&["deque", "six-sources"], BLACK_INK, DIAMOND),
    (&["naive"], GREY, SQUARE),
];
const OTHER_LOOKS: [(RGBColor, Outline); 4] =
    [(RUST, STAR), (SEA, ROUND), (NAVY, UP), (PLUM, PLUS)];

pub(super) struct Series {
    pub label: String,
    pub points: Vec<(f64, f64)>,
}

/// A linear or logarithmic axis with ticks of our own choosing.
#[derive(Clone)]
pub(super) struct Axis {
    title: String,
    span: Range<f64>,
    scale: fn(f64) -> f64,
    ticks: Vec<(f64, String)>,
}

impl Axis {
    /// Ticks at round numbers: 1, 2 and 5, or only the powers of ten on a long axis.
    pub fn logarithmic(values: impl Iterator<Item = f64>, label: impl Fn(f64) -> String) -> Self {
        let (low, high) = values.fold((f64::MAX, f64::MIN_POSITIVE), |(low, high), value| {
            (low.min(value), high.max(value))
        });
        let span = low / 1.3..high * 1.3;
        let steps: &[u32] = match high / low {
            ..4.0 => &[10, 15, 20, 30, 50, 70],
            ..2000.0 => &[10, 20, 50],
            _ => &[10],
        };
        let round = (-12..20).flat_map(|power| {
            steps.iter().filter_map(move |step| format!("{step}e{power}").parse::<f64>().ok())
        });
        let ticks =
            round.filter(|tick| span.contains(tick)).map(|tick| (tick, label(tick))).collect();
        Self { title: String::new(), span, scale: f64::ln, ticks }
    }

    /// A logarithmic axis that takes in 1×.
    pub fn ratios(values: impl Iterator<Item = f64>) -> Self {
        Self::logarithmic(values.chain([1.0]), |ratio| format!("{ratio}×"))
    }

    /// A logarithmic axis with a tick at each value.
    pub fn at(values: Vec<u64>) -> Self {
        let Self { span, .. } =
            Self::logarithmic(values.iter().map(|&value| value as f64), |_| String::new());
        let ticks = values.into_iter().map(|value| (value as f64, value.to_string())).collect();
        Self {
            title: String::new(),
            span: span.start * 1.15..span.end / 1.15,
            scale: f64::ln,
            ticks,
        }
    }

    /// The first name is at 0, and at the top.
    pub fn categories(names: &[String]) -> Self {
        let ticks =
            names.iter().enumerate().map(|(at, name)| (at as f64, excerpt(name, 22))).collect();
        Self {
            title: String::new(),
            span: names.len() as f64 - 0.4..-0.6,
            scale: |value| value,
            ticks,
        }
    }

    pub fn titled(self, title: &str) -> Self {
        Self { title: title.into(), ..self }
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let [start, end, value] = [self.span.start, self.span.end, *value].map(self.scale);
        from + (f64::from(to - from) * (value - start) / (end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.iter().map(|(value, _)| *value).collect()
    }

    fn range(&self) -> Range<f64> {
        self.span.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        self.ticks
            .iter()
            .find(|(tick, _)| tick == value)
            .map_or(String::new(), |(_, label)| label.clone())
    }
}

/// A row of markers for each category, with a rule at 1.
pub(super) fn dots(title: &str, x: Axis, y: Axis, series: &[Series]) -> Result<String> {
    let height = (110 + 26 * y.ticks.len()).max(80 + 22 * series.len());
    draw(title, x, y, series, height as u32, false)
}

pub(super) fn lines(title: &str, x: Axis, y: Axis, series: &[Series]) -> Result<String> {
    draw(title, x, y, series, 440.max(80 + 22 * series.len() as u32), true)
}

fn draw(
    title: &str,
    x: Axis,
    y: Axis,
    series: &[Series],
    height: u32,
    joined: bool,
) -> Result<String> {
    let mut svg = String::new();
    let root = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
    root.fill(&WHITE)?;
    let (plot, legend) = root.split_horizontally(WIDTH - LEGEND_WIDTH);
    let mut chart = ChartBuilder::on(&plot)
        .caption(excerpt(title, 80), (FONT, 20))
        .margin(10)
        .x_label_area_size(48)
        .y_label_area_size(if joined { 85 } else { 145 })
        .build_cartesian_2d(x.clone(), y.clone())?;
    let mut mesh = chart.configure_mesh();
    mesh.light_line_style(TRANSPARENT)
        .bold_line_style(RGBColor(225, 225, 225))
        .label_style((FONT, 16))
        .axis_desc_style((FONT, 17));
    mesh.x_desc(&x.title).y_desc(&y.title).draw()?;
    if !joined {
        chart.draw_series(LineSeries::new(
            [(1.0, y.span.start), (1.0, y.span.end)],
            GREY.stroke_width(2),
        ))?;
    }
    let mut strangers = OTHER_LOOKS.iter().copied().cycle();
    for (row, Series { label, points }) in series.iter().enumerate() {
        let known = LOOKS
            .iter()
            .find(|(names, ..)| names.contains(&label.as_str()))
            .map(|&(_, colour, outline)| (colour, outline));
        let (colour, outline) = known.or_else(|| strangers.next()).unwrap_or((GREY, ROUND));
        if joined {
            chart.draw_series(LineSeries::new(points.iter().copied(), colour.stroke_width(2)))?;
        }
        // A small offset keeps equal values from hiding one another.
        let nudge = if joined { 0.0 } else { 0.3 * (row as f64 / series.len() as f64 - 0.5) };
        chart.draw_series(points.iter().map(|&(x, y)| {
            EmptyElement::at((x, y + nudge)) + Polygon::new(outline, colour.mix(0.9).filled())
        }))?;
        legend_entry(&legend, row, label, colour, outline)?;
    }
    root.present()?;
    drop((chart, plot, legend, root));
    Ok(svg)
}

fn legend_entry(
    area: &DrawingArea<SVGBackend<'_>, Shift>,
    row: usize,
    label: &str,
    colour: RGBColor,
    outline: Outline,
) -> Result<()> {
    let marker =
        EmptyElement::at((12, 52 + 22 * row as i32)) + Polygon::new(outline, colour.filled());
    Ok(area.draw(&(marker + Text::new(excerpt(label, 22), (14, -6), (FONT, 16))))?)
}
