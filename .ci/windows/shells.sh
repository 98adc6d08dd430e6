# Each command of the manual has the same arguments in sh, PowerShell and cmd.
find_powershell
mkdir "$work/shells"
cc "$ci/windows/arguments.c" -o "$work/shells/mapwright"
x86_64-w64-mingw32-gcc "$ci/windows/arguments.c" -o "$work/shells/mapwright.exe"
git -C "$ci/.." grep -h '^mapwright [a-z]' -- README.md docs | sed -E 's/ +# .*//; s/ > [a-z.]+$//' > "$work/shells/lines"
(
  cd "$work/shells"
  PATH=$PWD:$PATH
  sh lines > expected
  [ "$(wc -l < expected)" = "$(wc -l < lines)" ]
  cp lines lines.ps1
  # Windows' own PowerShell 5.1 passes arguments in the way that later ones call Legacy.
  for passing in Standard Legacy; do
    pwsh -NoProfile -Command "\$PSNativeCommandArgumentPassing = '$passing'; ./lines.ps1" | diff expected -
  done
  rm mapwright
  sed 's/%/%%/g; s/^/@/; s/$/\r/' lines > lines.bat
  wine64 cmd /c lines.bat | tr -d '\r' | diff expected -
  echo "$(wc -l < lines) commands of the manual read the same in sh, PowerShell and cmd"
)
