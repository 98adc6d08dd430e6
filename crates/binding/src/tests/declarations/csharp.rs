//! Classes for the records, each with the code that reads it from a `Value`.

use super::schema::{Declaration, Field, Type};

pub fn write(all: &[Declaration]) -> String {
    let classes = Vec::from_iter(all.iter().filter(|it| it.choices.is_empty()).map(class));
    format!(
        "\nusing System.Collections.Generic;\n\nnamespace Mapwright\n{{\n{}}}\n",
        classes.join("\n")
    )
}

fn class(it: &Declaration) -> String {
    let (name, doc, fields) = (&it.name, doc("    ", &it.doc), it.merged_fields());
    let (mut reading, mut properties) = (String::new(), String::new());
    for Field { key, doc, holds, optional } in fields {
        let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
        let property = String::from_iter(key.split('_').map(capital));
        let holds =
            if optional && is_struct(&holds) { Type::Nullable(holds.into()) } else { holds };
        reading += &format!(
            "            {property} = {};\n",
            read(&holds, &format!("fields[{key:?}]"), 0)
        );
        properties += &format!(
            "\n{}        public {} {property} {{ get; }}\n",
            self::doc("        ", &doc),
            spell(&holds)
        );
    }
    format!(
        "{doc}    public sealed partial class {name} : Record
    {{
        {name}(Value fields) : base(fields)
        {{
{reading}        }}

        internal static {name} Of(Value fields) => fields.IsNull ? null : new {name}(fields);
{properties}    }}
"
    )
}

fn is_point(holds: &Type) -> bool {
    *holds == Type::Tuple(Type::Number.into(), 2)
}

fn is_struct(holds: &Type) -> bool {
    matches!(holds, Type::Flag | Type::Integer(_) | Type::Number)
        || holds.is_place()
        || is_point(holds)
}

fn spell(holds: &Type) -> String {
    match holds {
        _ if holds.is_place() => "Place".into(),
        _ if is_point(holds) => "Position".into(),
        Type::Any => "Value".into(),
        Type::Flag => "bool".into(),
        Type::Integer(format) if format.ends_with("64") => "long".into(),
        Type::Integer(format) if format == "uint32" => "uint".into(),
        Type::Integer(_) => "int".into(),
        Type::Number => "double".into(),
        Type::Text | Type::Digits | Type::Literal(_) | Type::Choice(_) => "string".into(),
        Type::Record(name) => name.clone(),
        Type::List(of) | Type::Tuple(of, _) => format!("{}[]", spell(of)),
        Type::Table(of) => format!("IReadOnlyDictionary<string, {}>", spell(of)),
        Type::Nullable(of) => spell(of) + if is_struct(of) { "?" } else { "" },
    }
}

/// `depth` keeps the parameters of nested lambdas apart.
fn read(holds: &Type, value: &str, depth: usize) -> String {
    let each = |of| format!("item{depth} => {}", read(of, &format!("item{depth}"), depth + 1));
    match holds {
        _ if holds.is_place() || is_point(holds) => format!("new {}({value})", spell(holds)),
        Type::Any => value.into(),
        Type::Flag => format!("{value}.Flag"),
        Type::Integer(_) => format!("({}){value}.Long", spell(holds)),
        Type::Number => format!("{value}.Number"),
        Type::Text | Type::Digits | Type::Literal(_) | Type::Choice(_) => format!("{value}.Text"),
        // In full, because a property may have the name of a class.
        Type::Record(name) => format!("Mapwright.{name}.Of({value})"),
        Type::List(of) | Type::Tuple(of, _) => format!("{value}.Each({})", each(of)),
        Type::Table(of) => format!("{value}.ByKey({})", each(of)),
        Type::Nullable(of) if is_struct(of) || matches!(**of, Type::Tuple(..)) => {
            format!("{value}.IsNull ? default({}) : {}", spell(holds), read(of, value, depth))
        }
        Type::Nullable(of) => read(of, value, depth),
    }
}

fn doc(indent: &str, text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;");
    if text.is_empty() { text } else { format!("{indent}/// <summary>{text}</summary>\n") }
}
