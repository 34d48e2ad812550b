#pragma once

#include <QDir>
#include <QWidget>

class QLineEdit;

namespace meikyu {

/// A file's path, typed or browsed for. Paths inside `folder` are shown relative to it.
class PathField : public QWidget {
    Q_OBJECT

public:
    /// `browse` is given the present path and returns the one chosen, or nothing.
    PathField(const char* id, const QDir& folder,
              const std::function<QString(const QString&)>& browse);

    /// Absolute, or empty.
    QString path() const;
    void setPath(const QString& path);

signals:
    void edited();

private:
    QDir folder_;
    QLineEdit* edit_;
};

} // namespace meikyu
