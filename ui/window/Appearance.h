#pragma once

#include <QTranslator>

namespace meikyu {

/// Applies the preferred language and theme to the application.
class Appearance {
public:
    Appearance();

    /// Reads the preferences again. Text already on screen stays as it is.
    void apply();

private:
    QTranslator meikyu_;
    QTranslator qt_;
    bool themed_ = false;
};

} // namespace meikyu
