#include "controllers/input/battleship/input.h"

#include "model/base/text.h"
#include "model/core/game_adapter.h"
#include "model/games/battleship/rules/notation.h"

#include <algorithm>

namespace tf::battleship {

Input::Input(Models &models, Seed seed)
    : selections{RowSelection(models.fleets[0]), RowSelection(models.fleets[1])}, m_models(models),
      m_random(seed)
{
    for (const RowSelection &selection : selections)
        connect(&selection, &RowSelection::selectionChanged, this, &Input::changed);
}

QString Input::prompt() const
{
    if (m_models.arranger()) {
        const Status status = readiness();
        return status ? tr("Drag ships to move them, double-click to turn them, then press Ready.")
                      : capitalized(status.error().message) + u'.';
    }
    const View &view = m_models.view();
    if (view.rules.shots == Shots::Salvo)
        return tr("Shoot at the enemy's sea. Shots left in this salvo: %1.").arg(view.shotsLeft);
    if (view.rules.shots == Shots::AgainOnHit)
        return tr("Shoot at the enemy's sea. A hit earns another shot.");
    return tr("Shoot at a cell of the enemy's sea.");
}

Status Input::readiness() const
{
    return m_models.arranger() ? draft().status() : Status();
}

std::optional<Place> Input::sights() const
{
    const auto target = m_models.target();
    return target && m_aim ? std::optional(Place{*target, *m_aim}) : std::nullopt;
}

std::optional<Place> Input::cursor() const
{
    const auto ship = selectedShip();
    return ship ? Place{*m_models.arranger(), draft().layout()[*ship].at} : sights();
}

void Input::shuffle()
{
    if (const auto seat = m_models.arranger()) {
        m_drafts.at(*seat)->shuffle();
        showDraft();
    }
}

void Input::rotate()
{
    changeSelectedShip([](Draft &draft, int ship) { draft.rotate(ship); });
}

void Input::placeFleet()
{
    if (m_models.arranger())
        emit actionProposed(placingText(draft().layout()));
}

bool Input::selectNext(bool isForward)
{
    const auto seat = m_models.arranger();
    if (!seat)
        return false;
    const int count = int(draft().layout().size());
    const int next = selectedShip().value_or(isForward ? -1 : count) + (isForward ? 1 : -1);
    selections.at(*seat).selectRow((next + count) % count);
    return next >= 0 && next < count;
}

void Input::press(Place place, Qt::MouseButton button, Qt::MouseButtons held)
{
    const auto target = m_models.target();
    if (m_models.arranger() == place.seat)
        grab(place.cell, button == Qt::RightButton, held.testFlag(Qt::LeftButton));
    else if (!target || button != Qt::LeftButton)
        return;
    else if (place.seat == target)
        emit actionProposed(cellName(place.cell));
    else
        emit refused(tr("that is your own sea; shoot at the other one"));
}

void Input::doubleClick(Place place, Qt::MouseButton button, Qt::MouseButtons held)
{
    if (m_models.arranger() == place.seat)
        grab(place.cell, true, held.testFlag(Qt::LeftButton));
    else if (m_models.seas.at(place.seat).at(place.cell).canBeShot)
        press(place, button, held);
}

void Input::dragTo(Cell cell)
{
    if (m_heldAt)
        changeSelectedShip([&](Draft &draft, int ship) { draft.moveTo(ship, cell - *m_heldAt); });
}

void Input::aimAt(std::optional<Cell> cell)
{
    if (std::exchange(m_aim, cell) != cell)
        emit sightsMoved();
}

void Input::step(QPoint direction)
{
    if (m_models.arranger()) {
        changeSelectedShip([&](Draft &draft, int ship) {
            draft.moveTo(ship, draft.layout()[ship].at + direction);
        });
    } else if (!raiseSights() && QRect({}, m_models.seas[0].size()).contains(*m_aim + direction)) {
        aimAt(*m_aim + direction);
    }
}

void Input::confirm()
{
    if (m_models.arranger())
        placeFleet();
    else if (!raiseSights() && m_models.target())
        emit actionProposed(cellName(*m_aim));
}

void Input::rotateOrShoot()
{
    if (m_models.arranger())
        rotate();
    else
        confirm();
}

void Input::follow(const Frame &frame)
{
    if (frame.cause == Frame::Cause::NewMatch) {
        m_drafts = {};
        m_aim.reset();
        for (RowSelection &selection : selections)
            selection.clear();
    }
    const auto arranger = arrangerOf(frame);
    if (!arranger)
        m_heldAt.reset();
    else if (!m_drafts.at(*arranger))
        m_drafts.at(*arranger).emplace(ViewOf<Battleship>::unwrap(*frame.view).rules,
                                       m_random.next());
    m_models.present(frame, arranger ? m_drafts.at(*arranger)->layout() : Layout());

    for (const int seat : {0, 1}) {
        RowSelection &selection = selections.at(seat);
        const int lastSelected = std::max(0, selection.currentIndex().row());
        selection.selectRow(seat == arranger ? std::optional(lastSelected) : std::nullopt);
    }
}

std::optional<int> Input::selectedShip() const
{
    const auto seat = m_models.arranger();
    return seat ? selections.at(*seat).row() : std::nullopt;
}

void Input::changeSelectedShip(const std::function<void(Draft &, int)> &change)
{
    if (const auto ship = selectedShip()) {
        change(*m_drafts.at(*m_models.arranger()), *ship);
        showDraft();
    }
}

void Input::showDraft()
{
    m_models.showUnplaced(draft().layout());
    emit changed();
}

void Input::grab(Cell cell, bool turnsIt, bool holdsIt)
{
    // Of several ships on the cell the selected one comes first, so that while it is held, the
    // other button turns that one.
    const int count = int(draft().layout().size());
    for (int tried = 0; tried < count; ++tried) {
        const int ship = (selectedShip().value_or(0) + tried) % count;
        if (!draft().layout()[ship].rect().contains(cell))
            continue;
        selections.at(*m_models.arranger()).selectRow(ship);
        if (turnsIt)
            changeSelectedShip([&](Draft &draft, int) { draft.rotate(ship, cell); });
        if (holdsIt)
            m_heldAt = cell - draft().layout()[ship].at;
        return;
    }
}

bool Input::raiseSights()
{
    if (m_aim)
        return false;
    const QSize sea = m_models.seas[0].size();
    aimAt(Cell(sea.width() / 2, sea.height() / 2));
    return true;
}

} // namespace tf::battleship
