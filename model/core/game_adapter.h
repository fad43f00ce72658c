#pragma once

#include "model/core/game_definition.h"

// The one bridge from a typed GameDefinition to the virtual interfaces that the program uses.

namespace tf {

template <GameDefinition G>
class ViewOf final : public SeatView
{
public:
    explicit ViewOf(typename G::View view) : m_view(std::move(view)) {}

    /// Takes the wrapper off again, for a game's own item models.
    static const typename G::View &unwrap(const SeatView &view)
    {
        return dynamic_cast<const ViewOf &>(view).m_view;
    }

    static Expected<std::shared_ptr<const SeatView>> fromJson(const RuleSet &rules,
                                                              const QJsonObject &json)
    {
        JsonFields fields(json);
        auto view = G::readView(fields, rules);
        if (!fields.status())
            return fields.status().error();
        return {std::make_shared<ViewOf>(std::move(view))};
    }

    QJsonObject toJson() const override { return G::toJson(m_view); }
    bool canAct() const override { return G::canAct(m_view); }

    bool isHopelessFor([[maybe_unused]] int seat) const override
    {
        if constexpr (KnowsDefeat<G>)
            return G::isHopeless(m_view, seat);
        return false;
    }

    std::optional<QStringList> actions() const override
    {
        const auto actions = G::actions(m_view);
        if (!actions)
            return std::nullopt;
        QStringList texts;
        texts.reserve(std::ssize(*actions));
        for (const auto &action : *actions)
            texts << G::notation(action);
        return texts;
    }

    QString randomAction(Random &random) const override
    {
        return G::notation(G::randomAction(m_view, random));
    }

    Decision<QString> think(const Thinking &thinking) const override
    {
        const auto decision = G::think(m_view, thinking);
        return {G::notation(decision.action), decision.value, decision.nodes};
    }

private:
    bool equals(const SeatView &other) const override
    {
        const auto *alike = dynamic_cast<const ViewOf *>(&other);
        return alike && alike->m_view == m_view;
    }

    typename G::View m_view;
};

template <GameDefinition G>
class EventsOf final : public Events
{
public:
    using List = std::vector<typename G::Event>;

    explicit EventsOf(List events) : m_events(std::move(events)) {}

    static const List &unwrap(const Events &events)
    {
        return dynamic_cast<const EventsOf &>(events).m_events;
    }

    static Expected<std::shared_ptr<const Events>> fromJson(const RuleSet &rules,
                                                            const QJsonArray &json)
    {
        JsonFields fields({{"events", json}});
        List events =
            fields.list("events", [&](JsonFields &event) { return G::readEvent(event, rules); });
        if (!fields.status())
            return fields.status().error();
        return {std::make_shared<EventsOf>(std::move(events))};
    }

    QJsonArray toJson() const override
    {
        return listJson(m_events, [](const auto &event) { return G::toJson(event); });
    }

    std::shared_ptr<const Events> seenBy([[maybe_unused]] Viewer viewer) const override
    {
        if constexpr (HidesInformation<G>) {
            List seen;
            for (const auto &event : m_events) {
                if (auto visible = G::seenBy(event, viewer))
                    seen.push_back(std::move(*visible));
            }
            return std::make_shared<EventsOf>(std::move(seen));
        }
        return std::make_shared<EventsOf>(m_events);
    }

    bool isEmpty() const override { return m_events.empty(); }

    QStringList describe() const override
    {
        QStringList sentences;
        for (const auto &event : m_events)
            sentences << G::describe(event);
        sentences.removeAll(QString());
        return sentences;
    }

    QList<Brief> briefs() const override
    {
        QList<Brief> briefs;
        for (const auto &event : m_events) {
            if constexpr (SortsNews<G>)
                briefs << G::brief(event);
            else
                briefs << Brief{G::describe(event)};
        }
        briefs.removeIf([](const Brief &brief) { return brief.text.isEmpty(); });
        return briefs;
    }

    bool areRoutineFor([[maybe_unused]] int seat,
                       [[maybe_unused]] const SeatView &view) const override
    {
        if constexpr (SortsNews<G>)
            return G::areRoutine(m_events, ViewOf<G>::unwrap(view), seat);
        return m_events.empty();
    }

private:
    bool equals(const Events &other) const override
    {
        const auto *alike = dynamic_cast<const EventsOf *>(&other);
        return alike && alike->m_events == m_events;
    }

    List m_events;
};

template <GameDefinition G>
class PositionOf final : public Position
{
public:
    explicit PositionOf(typename G::State state) : m_state(std::move(state)) {}

    static Expected<std::unique_ptr<Position>>
    fromView(const RuleSet &rules, const QJsonObject &view, std::optional<int> toMove, Seed seed)
    {
        auto state = G::stateFrom(rules, view, toMove, seed);
        if (!state)
            return state.error();
        return {std::make_unique<PositionOf>(std::move(*state))};
    }

    std::unique_ptr<Position> clone() const override
    {
        return std::make_unique<PositionOf>(m_state);
    }
    int turn() const override { return G::turn(m_state); }
    int player() const override { return G::player(m_state); }
    std::optional<Outcome> outcome() const override { return G::outcome(m_state); }

    bool isIn([[maybe_unused]] int seat) const override
    {
        if constexpr (EliminatesSeats<G>)
            return G::isIn(m_state, seat);
        return true;
    }

    std::optional<QString> forcedAction() const override
    {
        if constexpr (ForcesActions<G>) {
            if (const auto action = G::forcedAction(m_state))
                return G::notation(*action);
        }
        return std::nullopt;
    }

    std::shared_ptr<const SeatView> view(Viewer viewer) const override
    {
        return std::make_shared<ViewOf<G>>(G::view(m_state, viewer));
    }

    QJsonObject wholeView() const override
    {
        if constexpr (HasMemories<G>)
            return G::wholeView(m_state);
        return G::toJson(G::view(m_state, Viewer::spectator()));
    }

    Expected<Played> play(const QString &text) override
    {
        const auto action = G::parse(m_state, text);
        if (!action)
            return action.error();
        Played played{G::notation(*action)};
        if constexpr (HidesInformation<G>) {
            played.isSecret = G::isSecret(m_state, *action);
            played.revealsSecret = G::revealsSecret(m_state, *action);
        }
        played.events = std::make_shared<EventsOf<G>>(G::apply(m_state, *action));
        return played;
    }

    /// Takes a legal action.
    void apply(const typename G::Action &action) { G::apply(m_state, action); }

    std::shared_ptr<const Events> resign(int seat) override
    {
        return std::make_shared<EventsOf<G>>(G::resign(m_state, seat));
    }

private:
    typename G::State m_state;
};

template <GameDefinition G>
Game makeGame()
{
    const auto start = [](const RuleSet &rules, Seed seed) -> std::unique_ptr<Position> {
        return std::make_unique<PositionOf<G>>(G::initialState(rules, seed));
    };
    Game game{G::info(), start, nullptr, ViewOf<G>::fromJson, EventsOf<G>::fromJson};
    if constexpr (StartsAnywhere<G>)
        game.startFrom = PositionOf<G>::fromView;
    return game;
}

} // namespace tf
