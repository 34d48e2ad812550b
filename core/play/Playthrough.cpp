#include "core/play/Playthrough.h"

#include "core/view/Scene.h"

namespace meikyu {

Playthrough::Playthrough(Dungeon dungeon, Position start)
    : world_(std::move(dungeon)), party_(start), random_(world_.play().seed)
{
    look();
}

void Playthrough::act(Move move)
{
    const Step result = step(world_, party_, move);
    if (const QString text = outcomeText(result.outcome); !text.isEmpty())
        log_ << text;

    if (result.outcome == Outcome::Walked) {
        if (move == Move::Open)
            log_ << Tr::tr("The door opens.");
        walkInto(result.to, headingOf(party_, move));
    } else {
        party_ = result.to;
    }
    if (result.outcome == Outcome::Climbed)
        log_ << Tr::tr("You climb to %1.").arg(floorLabel(party_.floor));
    if (result.moved()) {
        ++steps_;
        openChest();
        const Event event = world_.event(party_);
        if (event.number)
            log_ << Tr::tr("Event %1").arg(*event.number);
        log_ << event.note.split('\n', Qt::SkipEmptyParts);
    }
    look();
}

void Playthrough::walkInto(Position entered, Direction heading)
{
    seen_[world_.indexOf(party_)].passed[int(heading)] = true;
    party_ = entered;
    if (isWarp(world_.kind(entered))) {
        warp();
    } else if (const int chance = world_.play().chanceOn(world_.kind(entered));
               chance > 0 && random_.percent(chance)) {
        ++encounters_;
        log_ << Tr::tr("Monsters attack!");
    }
}

void Playthrough::warp()
{
    log_ << Tr::tr("A warp throws you elsewhere!");
    if (const std::optional<Position> target = restingPlace(world_, party_))
        party_ = *target;
    else if (const QList<Position> landings = landingsOn(world_, party_.floor); !landings.isEmpty())
        party_ = random_.pick(landings).turnedTo(party_.facing);
}

void Playthrough::openChest()
{
    const Cell cell = world_.cell(party_);
    if (!isChest(cell.kind()))
        return;
    ++chestsOpened_;
    log_ << Tr::tr("You open a chest.");
    world_.setCell(party_, cell.with(Kind::Passage));
}

void Playthrough::look()
{
    seen_[world_.indexOf(party_)].visited = true;
    for (const SceneItem& item : sceneFrom(world_, party_)) {
        if (!world_.contains(item.position))
            continue;
        SeenCell& seen = seen_[world_.indexOf(item.position)];
        const Cell cell = world_.cell(item.position);
        if (item.slot.isFace())
            seen.sides[int(item.position.facing)] = world_.wallView(item.position);
        else
            seen.ground = infoOf(cell.kind()).content == Look::Nothing
                            ? Cell(Kind::Passage, item.sight.colour)
                            : Cell(cell.kind(), cell.colour());
    }
}

} // namespace meikyu
