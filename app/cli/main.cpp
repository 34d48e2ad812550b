#include "app/cli/Commands.h"
#include "core/model/Language.h"

#include <QCoreApplication>
#include <QTranslator>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    QTranslator translator;
    if (meikyu::systemPrefersJapanese() && translator.load(meikyu::japaneseTranslation))
        QCoreApplication::installTranslator(&translator);
    return meikyu::cli::run(QCoreApplication::arguments().mid(1));
}
