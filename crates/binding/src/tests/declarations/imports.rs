//! C#'s imports of the C header's functions. They need no unsafe code, which a Unity project would
//! have to allow, and each handle that is lent is a `SafeHandle`.

const HEAD: &str = r#"
using System;
using System.Runtime.InteropServices;

namespace Mapwright
{
    /// <summary>The functions of mapwright.h. Text goes in as UTF-8 bytes, and a bool comes out as a byte.</summary>
    static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "mapwright";
#endif

"#;

pub fn write(header: &str) -> String {
    let lines = header.lines().skip_while(|line| *line != "extern \"C\" {").skip(1);
    let code = Vec::from_iter(lines.filter(|line| !line.starts_with(['/', '#', '}']))).join(" ");
    let imports = code.split(';').filter_map(|function| function.split_once('(')).map(import);
    format!("{HEAD}{}    }}\n}}\n", String::from_iter(imports))
}

fn import((head, parameters): (&str, &str)) -> String {
    let (returns, name) = split_name(head);
    let returns = if returns.ends_with('*') { "IntPtr" } else { by_value(returns) };
    let parameters = parameters.trim_end_matches(')').split(',').filter(|each| *each != "void");
    let parameters = Vec::from_iter(parameters.map(|each| parameter(name, each))).join(", ");
    format!("        [DllImport(Library)] public static extern {returns} {name}({parameters});\n")
}

fn parameter(function: &str, declaration: &str) -> String {
    let (holds, name) = split_name(declaration);
    let holds = match holds.strip_suffix(" *").map(|to| to.trim_start_matches("const ")) {
        None if holds == "bool" => "[MarshalAs(UnmanagedType.U1)] bool".into(),
        None => by_value(holds).into(),
        Some(to) if to == "struct MwValue" || function.ends_with("_free") => "IntPtr".into(),
        Some(to) if name == "out" => format!("[Out] {}[]", by_value(to)),
        Some(to)
            if to.starts_with("struct ") && !["struct MwEdit", "struct MwRename"].contains(&to) =>
        {
            "Handle".into()
        }
        Some(to) => format!("{}[]", by_value(to)),
    };
    format!("{holds} {}", if name == "out" { "items" } else { name })
}

fn split_name(declaration: &str) -> (&str, &str) {
    let (holds, name) = declaration.split_at(declaration.rfind([' ', '*']).unwrap() + 1);
    (holds.trim(), name)
}

fn by_value(holds: &str) -> &str {
    match holds {
        "void" | "float" | "double" => holds,
        "bool" | "char" | "uint8_t" => "byte",
        "uint16_t" => "ushort",
        "int32_t" => "int",
        "uint32_t" => "uint",
        "int64_t" => "long",
        "size_t" => "UIntPtr",
        _ if holds.starts_with("enum ") => "int",
        _ => holds.strip_prefix("struct Mw").unwrap_or_else(|| panic!("C# has no `{holds}` yet")),
    }
}
