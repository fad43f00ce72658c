#include "controllers/settings/preferences.h"

#include "model/core/bot.h"

#include <QSettings>

#include <algorithm>

using std::chrono::milliseconds;

namespace tf {
namespace {

int readNumber(const QSettings &settings, const char *key, int fallback)
{
    bool isNumber = false;
    const int stored = settings.value(key).toInt(&isNumber);
    return isNumber ? stored : fallback;
}

milliseconds readTime(const QSettings &settings, const char *key, milliseconds fallback)
{
    return milliseconds(readNumber(settings, key, int(fallback.count())));
}

} // namespace

Preferences Preferences::load()
{
    const QSettings settings;
    const Preferences defaults;
    const milliseconds pause = readTime(settings, "botPauseMs", defaults.pace.pause);
    const milliseconds thinking = readTime(settings, "thinkingMs", defaults.pace.thinkingTime);
    const milliseconds startUp = readTime(settings, "startUpMs", defaults.pace.allowances.startUp);
    return {settings.value("theme") == "light" ? Theme::Light : Theme::Dark,
            settings.value("animation", defaults.animates).toBool(),
            {std::clamp(pause, milliseconds(0), longestPause),
             std::clamp(thinking, shortestThinking, longestThinking),
             std::clamp(settings.value("threads", defaults.pace.threads).toInt(), 1, mostThreads),
             {.startUp = std::clamp(startUp, milliseconds(0), longestStartUp)}},
            {std::clamp(readNumber(settings, "volume", defaults.loudness.volume), 0,
                        Loudness::fullVolume),
             settings.value("muted").toBool()},
            settings.value("botsRemember", defaults.botsRemember).toBool()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("theme", theme == Theme::Light ? "light" : "dark");
    settings.setValue("animation", animates);
    settings.setValue("volume", loudness.volume);
    settings.setValue("muted", loudness.isMuted);
    settings.setValue("botsRemember", botsRemember);
    settings.setValue("threads", pace.threads);
    settings.setValue("botPauseMs", int(pace.pause.count()));
    settings.setValue("thinkingMs", int(pace.thinkingTime.count()));
    settings.setValue("startUpMs", int(pace.allowances.startUp.count()));
}

} // namespace tf
