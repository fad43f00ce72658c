#include "views/sound/audio_device.h"

#include "model/platform/conventions.h"
#include "views/sound/mixer.h"

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace tf {
namespace {

QLibrary &sdlLibrary()
{
    static QLibrary library(sdlLibraryName());
    return library;
}

// Every release of SDL2 has each function that is called here.
#define TF_SDL(function) reinterpret_cast<decltype(&(function))>(sdlLibrary().resolve(#function))

void fillFromMixer(void *mixer, Uint8 *buffer, int bytes)
{
    static_cast<Mixer *>(mixer)->render(
        {reinterpret_cast<qint16 *>(buffer), bytes / sizeof(qint16)});
}

} // namespace

AudioDevice::AudioDevice(Mixer &mixer)
{
    if (!sdlLibrary().load())
        return;
    // SDL would otherwise catch Ctrl-C and SIGTERM, and the program would ignore them.
    TF_SDL(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    TF_SDL(SDL_SetHint)(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Three Fronts");
    if (TF_SDL(SDL_Init)(SDL_INIT_AUDIO) != 0)
        return;
    const SDL_AudioSpec format{.freq = Mixer::sampleRate,
                               .format = AUDIO_S16SYS,
                               .channels = 1,
                               .samples = 512,
                               .callback = fillFromMixer,
                               .userdata = &mixer};
    m_id = TF_SDL(SDL_OpenAudioDevice)(nullptr, 0, &format, nullptr, 0);
    if (isOpen())
        TF_SDL(SDL_PauseAudioDevice)(m_id, 0);
}

AudioDevice::~AudioDevice()
{
    if (isOpen())
        TF_SDL(SDL_CloseAudioDevice)(m_id);
    if (sdlLibrary().isLoaded())
        TF_SDL(SDL_Quit)();
}

#undef TF_SDL

} // namespace tf
