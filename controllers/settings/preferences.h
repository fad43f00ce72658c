#pragma once

#include "controllers/agents/pace.h"

namespace tf {

/// How loud the sounds are. Muting keeps the volume for later.
struct Loudness
{
    static constexpr int fullVolume = 100;

    int volume = 80;
    bool isMuted = false;

    bool operator==(const Loudness &) const = default;
};

/// How the user likes the program to look and behave. None of it touches the rules.
struct Preferences
{
    enum class Theme { Dark, Light };

    static constexpr std::chrono::milliseconds longestPause{5000};
    static constexpr std::chrono::milliseconds shortestThinking{100};
    static constexpr std::chrono::milliseconds longestThinking{60'000};
    static constexpr std::chrono::milliseconds longestStartUp{3'600'000};

    Theme theme = Theme::Dark;
    bool animates = true;
    Pace pace;
    Loudness loudness;
    bool botsRemember = true;

    static Preferences load();
    void save() const;
};

} // namespace tf
