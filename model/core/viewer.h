#pragma once

#include <optional>

namespace tf {

/// Whose knowledge a view or an event is cut down to.
class Viewer
{
public:
    static constexpr Viewer atSeat(int seat) { return Viewer(seat); }
    /// Sees every seat's secrets, though never the dice.
    static constexpr Viewer spectator() { return Viewer(everySeat); }
    /// Sees only what is public, as while the screen is handed from one player to the next.
    static constexpr Viewer bystander() { return Viewer(noSeat); }

    constexpr bool knowsSecretsOf(int seat) const { return m_seat == seat || m_seat == everySeat; }
    constexpr std::optional<int> seat() const
    {
        return m_seat >= 0 ? std::optional(m_seat) : std::nullopt;
    }
    bool operator==(const Viewer &) const = default;

private:
    static constexpr int everySeat = -1;
    static constexpr int noSeat = -2;

    explicit constexpr Viewer(int seat) : m_seat(seat) {}

    int m_seat;
};

} // namespace tf
