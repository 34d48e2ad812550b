#pragma once

#include <QPlainTextEdit>

#include <optional>

namespace meikyu {

/// The text that is being imported. Mending it changes what is read, and never the file.
class SourceEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    SourceEdit();

    /// Whether text of this length can be shown at once. The largest floor takes a quarter of it.
    static bool canShow(const QByteArray& bytes) { return bytes.size() <= 1024 * 1024; }

    /// Shows the bytes, unless the user has changed the text.
    void display(const QByteArray& bytes, const QString& encoding);
    bool isMended() const { return document()->isModified(); }
    /// Marks the faulty line, and scrolls to it or else to the map's first, unless the user is
    /// typing. Lines count from 1, and 0 is none.
    void pointOut(int faultyLine, int firstLine);

    QSize sizeHint() const override { return {380, 200}; }

signals:
    void mended();

private:
    std::optional<QString> encoding_; ///< In which it is shown.
};

} // namespace meikyu
