# Makes a release, and tries each package outside the checkout, with no Rust on the path.
#   PROFILE  `dev` makes it sooner
#   RELEASE  a folder to make it in, and to keep
source .ci/tools.sh
MAPWRIGHT=$(realpath "$MAPWRIGHT")
checkout=$PWD
work=$(mktemp -d)
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true
export DOTNET_CLI_HOME=$work NUGET_PACKAGES=$work/nuget RestoreSources=$work/out NuGetAudit=false

install_packages mono-mcs unzip
find_godot
find_wine
[ -d "$target/dotnet" ] || micromamba create --quiet --yes -p "$target/dotnet" -c conda-forge dotnet-sdk=8
[ -d "$target/old-linux" ] || micromamba create --quiet --yes --no-deps -p "$target/old-linux" -c conda-forge sysroot_linux-64=2.28
[ -d "$target/windows-python" ] ||
  micromamba create --quiet --yes --platform win-64 -p "$target/windows-python" -c conda-forge python=3.11
export DOTNET_ROOT=$target/dotnet/lib/dotnet
PATH=$PATH:$DOTNET_ROOT
[ -z "${RELEASE:-}" ] || { mkdir -p "$RELEASE" && ln -s "$(realpath "$RELEASE")" "$work/out"; }
(find_windows_rust && CARGO_TERM_QUIET=true release/packages "$work/out" --profile "${PROFILE:-release}")

wanted=$("$MAPWRIGHT" generate dungeon --seed 7 -o - | grep -m1 -oP '"digest": ?"\K\w+')
mkdir "$work/bin"
for program in node npm python3; do ln -s "$(type -P $program)" "$work/bin/"; done
PATH=$work/bin:/usr/lib/wine:/usr/bin:/bin:$DOTNET_ROOT
! command -v cargo rustc || exit 1
cd "$work"
# gives NAME COMMAND...   the command prints that map's digest.
gives() {
  "${@:2}" > "$work/printed" && grep -q "$wanted" "$work/printed" || { echo "$1 gave another map"; tail "$work/printed"; return 1; }
  echo "$1: the same map"
}
job=(generate dungeon --seed 7 -o -)

tar -xzf out/mapwright-*-linux-x64.tar.gz
unzip -q out/mapwright-*-windows-x64.zip
old=$target/old-linux/x86_64-conda-linux-gnu/sysroot
gives "Linux, on glibc 2.28" "$old/lib64/ld-linux-x86-64.so.2" --library-path "$old/lib64" mapwright-*-linux-x64/mapwright "${job[@]}"
newest=$(objdump -T out/native/linux-x64/*.so | grep -oP 'GLIBC_2\.\K\d+' | sort -n | tail -n 1)
[ "$newest" -le 28 ]
gives "Windows, under Wine" wine64 mapwright-*-windows-x64/mapwright.exe "${job[@]}"

program='import mapwright; print(mapwright.generate(mapwright.Recipe("dungeon"), 7).digest)'
python3 -m venv venv
venv/bin/pip install --quiet --disable-pip-version-check out/*manylinux*.whl
gives "the Linux wheel" venv/bin/python -c "$program"
gives "its command" venv/bin/mapwright "${job[@]}"
exec 3< <(exec venv/bin/mapwright studio --port 0 --no-open 2> /dev/null)
read -r address <&3
curl --silent --fail --noproxy '*' "${address%%#*}" | cmp - "$checkout/crates/studio/web/dist/index.html"
kill $!
# Later NumPys need more of the C library than Wine 8 has.
venv/bin/pip install --quiet --disable-pip-version-check --target site --platform win_amd64 --python-version 3.11 --only-binary :all: out/*win_amd64.whl 'numpy<2'
# Under Wine, Python takes only pipes as its standard streams.
windows_python() { echo "$program" | PYTHONPATH=site wine64 "$target/windows-python/python.exe" 2>&1 | cat; }
gives "the Windows wheel, under Wine" windows_python

mkdir web
(cd web && npm install --silent --no-audit --no-fund --prefix . ../out/mapwright-[0-9]*.tgz &&
  gives npm node --input-type=module -e 'import { Recipe, generate, init } from "mapwright"; await init(); console.log(generate(Recipe.load("dungeon"), 7).digest())')

dotnet new console --output game --no-restore > /dev/null
echo 'class Game { static void Main() { System.Console.WriteLine(Mapwright.Loader.InMemory().Load("dungeon").Generate("7").Digest()); } }' > game/Program.cs
sed -i 's|</Project>|<ItemGroup><PackageReference Include="Mapwright" Version="*" /></ItemGroup>&|' game/game.csproj
gives NuGet dotnet run --disable-build-servers --project game

tar -xzf out/org.mapwright.*.tgz
for path in $(find package -mindepth 1 ! -name '*.meta'); do [ -f "$path.meta" ]; done
mcs -out:package/Plugins/linux-x64/game.exe package/Runtime/*.cs game/Program.cs
gives "Unity's sources and library, under Mono" mono package/Plugins/linux-x64/game.exe

mkdir -p project/.godot
unzip -q out/mapwright-godot-*.zip -d project
echo config_version=5 > project/project.godot
echo res://addons/mapwright/mapwright.gdextension > project/.godot/extension_list.cfg
printf 'extends SceneTree\nfunc _init():\n\tprint(MapwrightRecipe.open("dungeon").generate(7).get_digest())\n\tquit()\n' > project/main.gd
HOME=$work GODOT_SILENCE_ROOT_WARNING=1 gives Godot timeout 300 "$GODOT" --headless --path project --script main.gd
echo "NOT RUN: Unity itself, and Godot and .NET on Windows, which this machine lacks"
