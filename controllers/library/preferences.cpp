#include "controllers/library/preferences.h"

#include "model/core/bot.h"

#include <QSettings>

#include <algorithm>

using std::chrono::milliseconds;

namespace tf {
namespace {

milliseconds readTime(const QSettings &settings, const char *key, milliseconds fallback)
{
    bool isNumber = false;
    const int stored = settings.value(key).toInt(&isNumber);
    return isNumber ? milliseconds(stored) : fallback;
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
             {.startUp = std::clamp(startUp, milliseconds(0), longestStartUp)}}};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("theme", theme == Theme::Light ? "light" : "dark");
    settings.setValue("animation", animates);
    settings.setValue("threads", pace.threads);
    settings.setValue("botPauseMs", int(pace.pause.count()));
    settings.setValue("thinkingMs", int(pace.thinkingTime.count()));
    settings.setValue("startUpMs", int(pace.allowances.startUp.count()));
}

} // namespace tf
