#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char* argv[])
{
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" MEIKYU_SOURCE_DIR "/tests/data/screen.json");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Meikyu");
    QApplication::setApplicationName("Meikyu");
    return RUN_ALL_TESTS();
}
