#pragma once

#include "ui/document/Background.h"

#include <QWidget>

#include <chrono>
#include <optional>

class QWidget;
class QProgressBar;

namespace meikyu {

/// Anything that takes longer than this shows progress, and can be cancelled.
inline constexpr std::chrono::milliseconds patience(200);

/// A bar that shows how far the work of `background` has got.
QProgressBar* makeProgressBar(const Background& background);

/// Returns once `background` is no longer busy, or false if the user cancels first.
bool waitFor(Background& background, QWidget* parent, const QString& label);

/// Runs `work(progress)` on another thread while the window waits. Gives nothing if the user
/// cancels, and throws what `work` throws. The work must capture values only, and change nothing.
template <typename Work, typename Result = std::invoke_result_t<Work, const Progress&>>
std::optional<Result> withProgress(QWidget* parent, const QString& label, Work work)
{
    std::optional<Result> result;
    std::optional<Error> failure;
    Background background;
    background.request(
        std::move(work), [&](const Result& value) { result = value; },
        [&](const Error& error) { failure = error; });
    if (!waitFor(background, parent, label))
        return std::nullopt;
    if (failure)
        throw Error(*failure);
    return result;
}

} // namespace meikyu
