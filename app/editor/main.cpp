#include "core/base/Tr.h"
#include "ui/window/Editor.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char* argv[])
{
    using meikyu::Tr;

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Meikyu");
    QApplication::setApplicationName("Meikyu");
    QApplication::setApplicationVersion(MEIKYU_VERSION);
    meikyu::Editor editor;

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("An editor for first-person grid dungeons at one byte a cell."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("A project to open or a map to import."), "[FILE]");
    parser.process(application);

    editor.start(parser.positionalArguments().value(0));
    return QApplication::exec();
}
