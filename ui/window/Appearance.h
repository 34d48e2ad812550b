#pragma once

#include <QTranslator>

class QEvent;

namespace meikyu {

/// Applies the preferred language and theme to the application, and keeps its windows on the
/// screen.
class Appearance : public QObject {
public:
    Appearance();

    /// Reads the preferences again. Text already on screen stays as it is.
    void apply();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTranslator meikyu_;
    QTranslator qt_;
    bool themed_ = false;
};

} // namespace meikyu
