//! The class's results for a terminal, a spreadsheet, a CI server and Gradescope.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};
use serde_json::{Value, json};

use crate::marks::{GroupMarks, Marks, printable};
use crate::support::Result;

pub fn table(class: &[Marks], out: &mut dyn Write) -> io::Result<()> {
    let width = class.iter().map(|marks| marks.name.chars().count()).fold(10, usize::max);
    writeln!(out, "{:width$}  score   passed  commonest failure", "submission")?;
    for marks in class {
        let passed: usize = marks.groups.iter().map(|group| group.score.passed).sum();
        let cases: usize = marks.groups.iter().map(|group| group.score.cases).sum();
        let (name, passed) = (printable(&marks.name), format!("{passed}/{cases}"));
        write!(out, "{name:width$}  {:5}  {passed:>7}", marks.score)?;
        match &marks.hints[..] {
            [] => writeln!(out)?,
            [only] => writeln!(out, "  {only}")?,
            [first, rest @ ..] => writeln!(out, "  {first} (and {} more)", rest.len())?,
        }
    }
    let mean = class.iter().map(|marks| f64::from(marks.score)).sum::<f64>() / class.len() as f64;
    writeln!(out, "\n{} marked, with a mean score of {mean:.1}", class.len())
}

pub fn csv(class: &[Marks]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let groups = class.iter().take(1).flat_map(|marks| &marks.groups);
    let groups = groups.map(|group| group.score.group.to_string());
    let heads = ["submission", "score"].map(String::from).into_iter();
    writer.write_record(heads.chain(groups).chain(["hints".into()]))?;
    for marks in class {
        let points = marks.groups.iter().map(|group| rounded(group.score.points).to_string());
        let first = [as_text(&marks.name), marks.score.to_string()].into_iter();
        writer.write_record(first.chain(points).chain([marks.hints.join("; ")]))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// Keeps a spreadsheet from running a student's name as a formula.
fn as_text(name: &str) -> String {
    let quote = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{quote}{}", printable(name))
}

/// A solution that could not be run has an `error` in every group, where others have a `failure`.
pub fn junit(class: &[Marks]) -> Result<String> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    let totals = junit_counts(class);
    xml.create_element("testsuites")
        .with_attributes(totals.iter().map(|(name, count)| (*name, count.as_str())))
        .write_inner_content(|xml| class.iter().try_for_each(|marks| junit_suite(marks, xml)))?;
    Ok(String::from_utf8(xml.into_inner())? + "\n")
}

fn junit_counts(class: &[Marks]) -> [(&'static str, String); 3] {
    let groups =
        class.iter().flat_map(|marks| marks.groups.iter().map(move |group| (marks, group)));
    let failed = |has_run| {
        let groups = groups.clone();
        groups.filter(|(marks, group)| marks.has_run == has_run && !group.has_passed()).count()
    };
    [("tests", groups.clone().count()), ("failures", failed(true)), ("errors", failed(false))]
        .map(|(name, count)| (name, count.to_string()))
}

fn junit_suite(marks: &Marks, xml: &mut Writer<Vec<u8>>) -> io::Result<()> {
    let (name, counts) = (printable(&marks.name), junit_counts(std::slice::from_ref(marks)));
    let suite = xml.create_element("testsuite").with_attribute(("name", &*name));
    let suite = suite.with_attributes(counts.iter().map(|(name, count)| (*name, count.as_str())));
    suite.write_inner_content(|xml| {
        xml.create_element("properties").write_inner_content(|xml| {
            let score = marks.score.to_string();
            let score = [("name", "score"), ("value", &*score)];
            xml.create_element("property").with_attributes(score).write_empty().map(drop)
        })?;
        for group in &marks.groups {
            let title = group.score.group.to_string();
            let names = [("classname", &*name), ("name", &*title)];
            let test = xml.create_element("testcase").with_attributes(names);
            if group.has_passed() {
                test.write_empty()?;
                continue;
            }
            test.write_inner_content(|xml| {
                xml.create_element(if marks.has_run { "failure" } else { "error" })
                    .with_attribute(("message", &*group.summary()))
                    .write_text_content(BytesText::new(&group.details))
                    .map(drop)
            })?;
        }
        Ok(())
    })?;
    Ok(())
}

/// The `results.json` of one student. Gradescope shows an `output` as plain text.
pub fn gradescope(marks: &Marks) -> Value {
    let test = |group: &GroupMarks| {
        json!({
            "name": group.score.group.to_string(),
            "score": rounded(group.score.points),
            "max_score": rounded(group.score.max_points),
            "output": format!("{}\n\n{}", group.summary(), group.details).trim_end(),
        })
    };
    json!({
        "score": marks.score,
        "output": marks.hints.join("\n"),
        "tests": marks.groups.iter().map(test).collect::<Vec<_>>(),
    })
}

fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0
}
