#pragma once

#include <QObject>
#include <QUrl>

namespace meikyu {

/// While it lives, it stands in for whatever the system would open a file with.
class TextEditor : public QObject {
    Q_OBJECT

public:
    TextEditor();
    ~TextEditor() override;
    Q_DISABLE_COPY_MOVE(TextEditor)

    Q_INVOKABLE void open(const QUrl& url) { opened << url.fileName(); }

    QStringList opened;
};

} // namespace meikyu
