#include "app/cli/Commands.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return meikyu::cli::run(QCoreApplication::arguments().mid(1));
}
