//! `solve` on pictures.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use crate::support::example::run;

const MAZE: [&str; 5] = ["#.###", "#...#", "###.#", "#...#", "#.###"];

/// `MAZE` with cells `scale` pixels wide, within a `margin` of floor.
fn picture(scale: u32, margin: u32, [wall, floor]: [[u8; 4]; 2], format: ImageFormat) -> Vec<u8> {
    let cell = |at: u32| at.checked_sub(margin).map(|at| (at / scale) as usize);
    let is_wall = |x, y| Some(MAZE.get(cell(y)?)?.as_bytes().get(cell(x)?)? == &b'#');
    let side = 5 * scale + 2 * margin;
    let pixels = RgbaImage::from_fn(side, side, |x, y| {
        Rgba(if is_wall(x, y) == Some(true) { wall } else { floor })
    });
    let pixels = DynamicImage::from(pixels);
    let pixels = if format == ImageFormat::Pnm { pixels.into_luma8().into() } else { pixels };
    let mut bytes = Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

const BLACK_ON_WHITE: [[u8; 4]; 2] = [[0, 0, 0, 255], [255; 4]];

fn last_line(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let run = run("solve", args, input);
    run.stdout.lines().last().unwrap_or(&run.stderr).to_owned()
}

#[test]
fn light_pixels_are_floor_and_doors_are_the_ends() {
    let (grey_on_white, on_glass) = ([[170, 170, 170, 255], [250; 4]], [[0, 0, 90, 255], [0; 4]]);
    for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Pnm] {
        for colours in [BLACK_ON_WHITE, grey_on_white] {
            assert_eq!(last_line(&[], picture(1, 0, colours, format)), "steps: 8");
        }
    }
    assert_eq!(last_line(&[], picture(1, 0, on_glass, ImageFormat::Png)), "steps: 8");
    assert_eq!(last_line(&[], "P2 # plain\n3 3 1\n0 1 0\n0 1 1\n0 0 0\n"), "steps: 2");
    // Fourteen pixels down, and four to the right and back between the doors' nearest pixels.
    assert_eq!(last_line(&[], picture(3, 0, BLACK_ON_WHITE, ImageFormat::Png)), "steps: 22");
    assert_eq!(last_line(&["--wall", "1", "--ends", "PE"], "P111\n000E\n"), "steps: 4");
}

#[test]
fn no_path_goes_round_the_outside() {
    let framed = picture(1, 2, BLACK_ON_WHITE, ImageFormat::Png);
    assert_eq!(last_line(&[], &framed), "steps: 8");
    assert_eq!(last_line(&["--to", "3,5"], &framed), "steps: 3");
    assert_eq!(last_line(&["--from", "0,0", "--to", "0,3"], &framed), "steps: 3");
}

#[test]
fn the_solved_picture_has_the_path_and_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let given = picture(1, 0, BLACK_ON_WHITE, ImageFormat::Png);
    for (name, input) in [
        ("a.png", &given[..]),
        ("b.bmp", &given),
        ("c.pgm", &given),
        ("d.png", MAZE.join("\n").as_bytes()),
    ] {
        let file = folder.path().join(name);
        assert_eq!(last_line(&["--picture", file.to_str().unwrap()], input), "steps: 8");
        let levels = image::open(&file).unwrap().into_luma8();
        assert_eq!(levels.iter().filter(|level| (1..255).contains(*level)).count(), 9, "{name}");
        assert_eq!(last_line(&[file.to_str().unwrap()], ""), "steps: 8");
    }
}

#[test]
fn a_bad_picture_is_refused_before_it_is_decoded() {
    let whole = picture(1, 0, BLACK_ON_WHITE, ImageFormat::Png);
    for (args, input, message) in [
        (&[][..], &b"P5 20000 20000 255\n"[..], "20000 x 20000 is outside the limit"),
        (&[], b"P5 0 0 255\n", "standard input: "),
        (&[], b"\xff\xd8\xff\xe0\0\x10JFIF", "Jpeg picture cannot be read"),
        (&[], &whole[..50], "standard input: "),
        (&["--wall", "1"], &whole, "no options but --from and --to"),
    ] {
        let run = run("solve", args, input);
        assert_eq!((run.status, &*run.stdout, run.stderr.lines().count()), (2, "", 1), "{run:?}");
        assert!(run.stderr.contains(message), "{run:?}");
    }
}
