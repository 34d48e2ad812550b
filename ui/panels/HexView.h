#pragma once

#include "ui/document/Document.h"
#include "ui/views/LinesView.h"

namespace meikyu {

/// The image in hex, a map row to a line. The chosen cell's byte is lit; clicking a byte chooses
/// its cell, and typing two hex digits replaces it.
class HexView : public LinesView {
    Q_OBJECT

public:
    explicit HexView(Document& document, QWidget* parent = nullptr);

    /// Where the byte at `offset` in the image is drawn.
    QRectF rectOfByte(int offset) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void revealChosenByte();
    void chooseByte(int offset);
    void typeDigit(int digit);
    void setChosenByte(std::uint8_t byte);
    pc8001::Placement placement() const { return document_.project().firstTarget().placement(); }
    int chosenOffset() const;
    int addressDigits() const;

    Document& document_;
    std::optional<int> firstDigit_;
    bool onEdges_ = false; ///< The lit byte is the chosen cell's edge byte.
    bool choosing_ = false;
};

} // namespace meikyu
