//! Mazes as pictures: a pixel is a cell, and light ones are floor.

use std::io::Cursor;
use std::path::Path;

use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, Limits, Rgb, RgbImage,
};
use mazewright::text::{self, Note, ReadOptions};
use mazewright::{Maze, Pos};

use super::print_note;
use crate::support::{Result, about};

/// The most pixels in a picture.
const MAX_PIXELS: u64 = 1 << 27;

/// A picture as it looks on white paper.
pub struct Picture(RgbImage);

impl Picture {
    /// The picture that `bytes` hold, or `None` if they do not begin as one.
    pub fn decode(bytes: &[u8]) -> Result<Option<Self>> {
        // A row of a text maze may well begin with `P1` or `BM`.
        let format = match (image::guess_format(bytes), bytes) {
            (Ok(ImageFormat::Pnm), [_, _, b' ' | b'\t' | b'\r' | b'\n' | b'#', ..]) => {
                ImageFormat::Pnm
            }
            (Ok(ImageFormat::Bmp), _) if bytes.contains(&0) => ImageFormat::Bmp,
            (Ok(ImageFormat::Png), _) => ImageFormat::Png,
            (
                Ok(
                    other @ (ImageFormat::Jpeg
                    | ImageFormat::Gif
                    | ImageFormat::WebP
                    | ImageFormat::Tiff),
                ),
                _,
            ) => {
                return Err(format!(
                    "a {other:?} picture cannot be read; save it as PNG, BMP or PGM"
                )
                .into());
            }
            _ => return Ok(None),
        };
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        reader.limits(Limits::default());
        let decoder = reader.into_decoder()?;
        let (width, height) = decoder.dimensions();
        if !(1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
            return Err(format!(
                "a picture of {width} x {height} is outside the limit of 1 to {MAX_PIXELS} pixels"
            )
            .into());
        }
        let pixels = match DynamicImage::from_decoder(decoder)? {
            clear if clear.color().has_alpha() => clear.into_rgba8(),
            opaque => return Ok(Some(Self(opaque.into_rgb8()))),
        };
        let on_white = |x, y| {
            let [red, green, blue, alpha] = pixels[(x, y)].0.map(u32::from);
            Rgb([red, green, blue].map(|level| 255 - ((255 - level) * alpha / 255) as u8))
        };
        Ok(Some(Self(RgbImage::from_fn(width, height, on_white))))
    }

    /// A pixel for each cell of `maze`.
    pub fn of(maze: &Maze) -> Result<Self> {
        let (width, height) = (maze.size().cols.try_into()?, maze.size().rows.try_into()?);
        let is_floor = |x, y| maze.map().is_floor(Pos::new(y as usize, x as usize));
        Ok(Self(RgbImage::from_fn(width, height, |x, y| Rgb([255 * u8::from(is_floor(x, y)); 3]))))
    }

    /// The picture in `#` and `.`.
    ///
    /// A light margin round a maze with two doors becomes wall, or the path would go round the outside.
    /// The doors then fill in the ends that the caller has left open.
    pub fn to_text(&self, from: &mut Option<Pos>, to: &mut Option<Pos>) -> Vec<u8> {
        let grey: GrayImage = image::imageops::grayscale(&self.0);
        let (darkest, lightest) =
            grey.iter().fold((255, 0), |(low, high), &level| (level.min(low), level.max(high)));
        // Pixels that are nearly alike are all floor or all wall.
        let last_dark = if lightest - darkest < 32 { 127 } else { darkest.midpoint(lightest) };
        let is_wall = |pos: Pos| grey[(pos.col as u32, pos.row as u32)].0[0] <= last_dark;
        let whole =
            [Pos::new(0, 0), Pos::new(grey.height() as usize - 1, grey.width() as usize - 1)];
        let inner = cells(whole).filter(|&pos| is_wall(pos)).fold(
            [whole[1], whole[0]],
            |[first, last], pos| {
                [
                    Pos::new(first.row.min(pos.row), first.col.min(pos.col)),
                    Pos::new(last.row.max(pos.row), last.col.max(pos.col)),
                ]
            },
        );
        let is_inside = |pos: Pos| {
            (inner[0].row..=inner[1].row).contains(&pos.row)
                && (inner[0].col..=inner[1].col).contains(&pos.col)
        };

        let has_margin = inner != whole && [*from, *to].into_iter().flatten().all(is_inside);
        let Some(doors) = has_margin.then(|| doors(&spell(inner, is_wall))).flatten() else {
            return spell(whole, is_wall);
        };
        print_note("left out the light margin round the maze");
        for ((end, name), door) in [(from, "start"), (to, "goal")].into_iter().zip(doors) {
            if end.is_none() {
                let door = end.insert(Pos::new(inner[0].row + door.row, inner[0].col + door.col));
                print_note(format_args!("assumed that the {name} is the door at {door}"));
            }
        }
        spell(whole, |pos| is_wall(pos) || !is_inside(pos))
    }

    /// Saves it with `path` in a red that is light enough to read back as floor.
    pub fn save(mut self, file: &Path, path: Option<&mazewright::Path>) -> Result<()> {
        for pos in path.into_iter().flat_map(mazewright::Path::cells) {
            self.0.put_pixel(pos.col as u32, pos.row as u32, Rgb([255, 140, 140]));
        }
        let is_grey = file.extension().is_some_and(|name| name.eq_ignore_ascii_case("pgm"));
        let saved = if is_grey {
            image::imageops::grayscale(&self.0).save(file)
        } else {
            self.0.save(file)
        };
        Ok(saved.map_err(|error| about(Some(file), error))?)
    }
}

/// The cells of the rectangle from `first` to `last`.
fn cells([first, last]: [Pos; 2]) -> impl Iterator<Item = Pos> {
    (first.row..=last.row)
        .flat_map(move |row| (first.col..=last.col).map(move |col| Pos::new(row, col)))
}

fn spell(rectangle: [Pos; 2], is_wall: impl Fn(Pos) -> bool) -> Vec<u8> {
    let mut text = Vec::new();
    for pos in cells(rectangle) {
        text.push(if is_wall(pos) { b'#' } else { b'.' });
        text.extend((pos.col == rectangle[1].col).then_some(b'\n'));
    }
    text
}

/// The ends of the maze in `text`, if they are its doors.
fn doors(text: &[u8]) -> Option<[Pos; 2]> {
    let (maze, format) = text::read_maze(text, &ReadOptions::default()).ok()?;
    let has_doors = format.notes().any(|note| matches!(note, Note::Door { .. }));
    has_doors.then(|| [maze.start(), maze.goal()])
}
