# For plyground.cmd: builds the jar when it is missing or stale, and prints its path.
$ErrorActionPreference = 'Stop'
$source = Split-Path $PSScriptRoot
$inputs = 'src\main', 'kit', 'pom.xml' | ForEach-Object { Join-Path $source $_ }
$changed = (Get-ChildItem -LiteralPath $inputs -Recurse | Sort-Object LastWriteTimeUtc)[-1].LastWriteTimeUtc

# Windows cannot replace a jar that is running, so each state of the sources has its own.
$name = "target\plyground-$($changed.Ticks).jar"
$root = $source
if (-not (Test-Path -LiteralPath "$root\$name")) {
  try {
    [IO.Directory]::CreateDirectory("$root\target") | Out-Null
    [IO.File]::WriteAllText("$root\target\writable-$PID", '')
    [IO.File]::Delete("$root\target\writable-$PID")
  } catch {
    $root = Join-Path $env:LOCALAPPDATA ('plyground\' + ($source -replace '\W', '_'))
    [IO.Directory]::CreateDirectory($root) | Out-Null
  }
  $lock = New-Object Threading.Mutex($false, 'plyground-build')
  try { $lock.WaitOne() | Out-Null } catch [Threading.AbandonedMutexException] { }
  if (-not (Test-Path -LiteralPath "$root\$name")) {
    [Console]::Error.WriteLine('Building Plyground...')
    Set-Location -LiteralPath $root
    if ($root -ne $source) {
      foreach ($item in '.mvn', 'LICENSE', 'config', 'kit', 'mvnw.cmd', 'pom.xml', 'src') {
        Remove-Item $item -Recurse -Force -ErrorAction SilentlyContinue
        Copy-Item -LiteralPath (Join-Path $source $item) -Destination . -Recurse
      }
    }
    & .\mvnw.cmd -B -q -Dquick '-Dmaven.test.skip' package | ForEach-Object { [Console]::Error.WriteLine($_) }
    if ($LASTEXITCODE -ne 0) { exit 1 }
    Remove-Item 'target\plyground-[0-9]*[0-9][0-9][0-9].jar' -ErrorAction SilentlyContinue
    Move-Item 'target\quick\plyground.jar' $name
  }
  $lock.ReleaseMutex()
}
"$root\$name"
