//! Gives `Catalogue` a method for each message in `locales/en.ftl`, so that no id can be misspelt.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Messages<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales/en.ftl");
    let source = fs::read_to_string("locales/en.ftl")?;
    let resource = fluent_syntax::parser::parse(&*source).map_err(|it| format!("{:?}", it.1))?;
    let messages = resource.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        _ => None,
    });
    let (messages, mut code) = (messages.collect::<Messages>(), String::from("impl Catalogue {"));
    for (id, pattern) in &messages {
        let (mut parameters, mut arguments) = (String::new(), String::new());
        let names = variables(pattern, &messages);
        for (_, name) in names.iter().enumerate().filter(|(at, it)| !names[..*at].contains(it)) {
            write!(parameters, ", {name}: impl Display")?;
            write!(arguments, "({name:?}, &{name}), ")?;
        }
        let signature = format!("pub fn r#{}(&self{parameters}) -> String", id.replace('-', "_"));
        writeln!(code, "{signature} {{ self.format({id:?}, &[{arguments}]) }}")?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code + "}")?)
}

/// In reading order, with those of the messages that it quotes.
fn variables<'a>(pattern: &Pattern<&'a str>, messages: &Messages<'a>) -> Vec<&'a str> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                found.extend(variables_of(inline, messages));
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.extend(variables_of(selector, messages));
                found.extend(variants.iter().flat_map(|it| variables(&it.value, messages)));
            }
        }
    }
    found
}

fn variables_of<'a>(inline: &InlineExpression<&'a str>, messages: &Messages<'a>) -> Vec<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => vec![id.name],
        InlineExpression::MessageReference { id, .. } => variables(messages[id.name], messages),
        InlineExpression::FunctionReference { arguments, .. } => {
            variables_of(&arguments.positional[0], messages)
        }
        _ => Vec::new(),
    }
}
