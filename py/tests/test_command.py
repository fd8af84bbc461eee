import shutil
import subprocess
import sysconfig

COMMAND = shutil.which("posname", path=sysconfig.get_path("scripts"))


def run(*arguments, **settings):
    return subprocess.run([COMMAND, *arguments], capture_output=True, text=True, **settings)


def test_the_command_is_installed():
    assert run("name", "e4 e5").stdout == "chess/8/13\n"
    assert run("name", "-", input="d4\n").stdout.startswith("chess/6\t")


def test_its_exit_status_comes_through():
    assert [run("name", text).returncode for text in ("e4", "e5", "--wrong")] == [0, 1, 2]
