#pragma once

#include "core/game/Engine.h"
#include "core/game/PairCode.h"
#include "core/play/Check.h"

#include <QHash>
#include <QSet>

namespace meikyu {

/// What the bytes of a game go on.
enum class Use : std::uint8_t { Engine, View, Floors, Scripts, Text, Pictures, Tables };
inline constexpr int useCount = 7;
using Usage = std::array<int, useCount>;

/// The engine's data, as it is gathered. What is added twice is kept once.
class DataPool {
public:
    DataPool(int origin, PairCode code) : origin_(origin), code_(std::move(code)) {}

    /// Each of these gives the address.
    int add(Use use, const QByteArray& bytes);
    /// Adds bytes that depend on their address. It calls `make` several times.
    int addAt(Use use, const std::function<QByteArray(int address)>& make);
    /// Text for the message box, or another of this width.
    int addText(const QString& text, int width = engine::MessageWidth, int mostLines = INT_MAX);
    /// Text that must fit one line.
    int addLine(const QString& text, int width);
    /// Text that is in the machine's bytes already.
    int addSpelled(const QByteArray& bytes);

    /// Notes a fault of the story, which is at the spot last named if there is one.
    void addFault(const QString& cause);
    void setSpot(std::optional<Spot> spot) { spot_ = spot; }
    void checkCharacters(const QString& text);
    void checkLength(const QString& text, qsizetype length, int room);

    int end() const { return origin_ + int(bytes_.size()); }
    const QByteArray& bytes() const { return bytes_; }
    /// Each text that has been added, before it was encoded.
    QByteArrayList texts() const { return textAddresses_.keys(); }
    const Usage& usage() const { return usage_; }
    const Findings& faults() const { return faults_; }

private:
    int origin_;
    PairCode code_;
    QByteArray bytes_;
    QMap<QByteArray, int> textAddresses_;
    QHash<QByteArray, int> addresses_;
    Usage usage_{};
    std::optional<Spot> spot_;
    Findings faults_;
    QSet<QString> faultsNoted_;
};

} // namespace meikyu
