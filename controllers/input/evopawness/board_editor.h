#pragma once

#include "controllers/editor/editor.h"
#include "model/games/evopawness/rules/view.h"

#include <variant>

namespace tf::evopawness {

/// Places pieces and runes, and sets their figures, the mana and the side to move.
class BoardEditor : public Editor
{
    Q_OBJECT

public:
    enum class Hand { Move, Erase };
    /// What a tool does, or puts on a square.
    using Implement = std::variant<Hand, Piece, Bonus>;

    using Editor::Editor;

    QList<Implement> implements() const;

    QList<Tool> tools() const override;
    void erase(int place) override;
    void setField(int id, int value) override;
    QStringList commands() const override;
    void run(int command) override;

private:
    std::shared_ptr<const SeatView> faultyDraft(const RuleSet &set,
                                                const PositionFields &position) const override;
    void apply(int tool, int place) override;
    void move(int from, int to) override;

    int toMove() const override;
    QList<Field> fieldsAt(int place) const override;
    QList<Field> fieldsOfGame() const override;
    QList<Fault> faults() const override;

    const View &view() const;
    void commitBoard(const Board &board, std::optional<int> field = {});
};

} // namespace tf::evopawness
