#include "tests/support/Scratch.h"

#include "core/formats/Files.h"

#include <QDir>
#include <QProcess>

#include <gtest/gtest.h>

namespace meikyu {

void skipUnlessOnLinux(const QString& reason)
{
    if (QSysInfo::kernelType() == "linux")
        return;
    // GTEST_SKIP leaves only the function that it is in. The exception leaves the test.
    [&] { GTEST_SKIP() << "For Linux only: " << qPrintable(reason); }();
    throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, ""});
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    writeFile(path(name), bytes);
    return path(name);
}

QByteArray Scratch::read(const QString& name) const
{
    return readFile(path(name));
}

Ran Scratch::run(const QString& program, const QStringList& arguments,
                 const QByteArray& input) const
{
    if (program != MEIKYU_CLI)
        skipUnlessOnLinux("it runs " + program);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    environment.insert("HOME", path(".home"));
    environment.insert("XDG_CONFIG_HOME", path(".home"));
    environment.insert("XDG_DATA_HOME", path(".home"));
    environment.insert("MEIKYU_DATA_DIR", path(".data"));
    environment.insert("cli", MEIKYU_CLI);
    QDir().mkpath(path(".home"));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    EXPECT_TRUE(process.waitForFinished(240'000))
        << qPrintable(program + ": " + process.errorString());
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(),
            QString::fromLocal8Bit(process.readAllStandardError()).replace("\r\n", "\n")};
}

Ran Scratch::cli(const QString& arguments, const QByteArray& input) const
{
    return run(MEIKYU_CLI, QProcess::splitCommand(arguments), input);
}

Ran Scratch::shell(const QString& script) const
{
    return run("bash", {"-c", script});
}

} // namespace meikyu
