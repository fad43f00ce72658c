#pragma once

#include "model/core/encoding.h"
#include "model/core/game_adapter.h"

namespace tf {

/// The base of one game's encodings, which give its actions as values.
template <GameDefinition G>
class EncodingOf : public Encoding
{
public:
    std::optional<QString> action(const SeatView &view, Draft draft) const final
    {
        const auto chosen = actionOf(unwrap(view), draft);
        return chosen ? std::optional(G::notation(*chosen)) : std::nullopt;
    }

    bool play(Position &position, const SeatView &view, Draft draft) const final
    {
        const auto chosen = actionOf(unwrap(view), draft);
        if (chosen)
            dynamic_cast<PositionOf<G> &>(position).apply(*chosen);
        return chosen.has_value();
    }

protected:
    static const typename G::View &unwrap(const SeatView &view) { return ViewOf<G>::unwrap(view); }

private:
    virtual std::optional<typename G::Action> actionOf(const typename G::View &view,
                                                       Draft draft) const = 0;
};

} // namespace tf
