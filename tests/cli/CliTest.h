#pragma once

#include "core/formats/Files.h"
#include "tests/support/Dungeons.h"
#include "tests/support/Scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace meikyu {

/// Runs the real program in a folder that holds the sample floor as floor.bin and floor.meikyu.
class Cli : public testing::Test, public Scratch {
protected:
    Cli()
    {
        write("floor.bin", image);
        write("floor.meikyu", written(sampleFloor(), "project"));
    }

    QJsonObject json(const QString& arguments) const
    {
        return QJsonDocument::fromJson(cli(arguments + " --json").out).object();
    }

    /// The message of a command that must be refused.
    QString refusal(const QString& arguments) const
    {
        const Ran ran = cli(arguments);
        EXPECT_EQ(ran.status, 2) << qPrintable(arguments);
        return ran.err;
    }

    const QByteArray image = readFile(dataPath("floor.bin"));
};

} // namespace meikyu
