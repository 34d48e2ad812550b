#include "app/cli/Commands.h"
#include "core/base/Language.h"

#include <QCoreApplication>
#include <QTranslator>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    // The editor's names, so that the two share their record of exported files.
    QCoreApplication::setOrganizationName("Meikyu");
    QCoreApplication::setApplicationName("Meikyu");
    QTranslator translator;
    if (meikyu::systemPrefersJapanese() && translator.load(meikyu::japaneseTranslation))
        QCoreApplication::installTranslator(&translator);
    return meikyu::cli::run(QCoreApplication::arguments().mid(1));
}
