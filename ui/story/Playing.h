#pragma once

#include "core/play/proof/Proof.h"
#include "ui/document/Document.h"

class QWidget;

namespace meikyu {

// Each of these plays the document's story over the window, and leaves the party where it ends.

void playStory(Document& document, Position start, QWidget* window);
/// The game plays a path by itself, with no monsters in the zones and heroes that cannot lose. Then
/// the user can go on from there.
void watchPath(Document& document, const std::shared_ptr<const Proof>& proof, const Path& path,
               QWidget* window);

} // namespace meikyu
