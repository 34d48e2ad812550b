#pragma once

#include "core/base/Tr.h"

#include <QString>

#include <exception>

namespace meikyu {

/// A refusal to show to the user: a translated cause and, where known, its file and line.
class Error : public std::exception {
public:
    explicit Error(QString cause, int line = 0);

    /// The same error, placed in `file` unless it already has one.
    [[nodiscard]] Error inFile(const QString& file) const;

    /// The same error, with the command line's option that would help, such as "--size WxH". The
    /// editor has fields for these, and leaves them out.
    [[nodiscard]] Error withOption(const QString& option) const;
    const QString& option() const { return option_; }
    const QString& cause() const { return cause_; }
    int line() const { return line_; }

    /// `file:line: cause`, without the parts that are unknown.
    QString text() const;
    QString textWithoutFile() const;
    const char* what() const noexcept override { return what_.constData(); }

private:
    QString cause_;
    QString file_;
    QString option_;
    int line_;
    QByteArray what_;
};

/// Runs `work`, and places any Error that it throws in `file`.
template <typename Work>
auto concerning(const QString& file, const Work& work)
{
    try {
        return work();
    } catch (const Error& error) {
        throw error.inFile(file);
    }
}

} // namespace meikyu
