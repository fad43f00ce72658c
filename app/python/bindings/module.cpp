#include "app/python/bindings/agent.h"
#include "app/python/bindings/batch.h"
#include "app/python/bindings/episode.h"
#include "app/python/bindings/game.h"
#include "app/python/bindings/master.h"
#include "app/python/bindings/sky.h"
#include "app/python/bindings/threads.h"

PYBIND11_MODULE(_core, module)
{
    tf::python::stopSearchesAtExit();
    tf::python::refuseBareBaseObjects();
    tf::python::defineGame(module);
    tf::python::defineEpisode(module);
    tf::python::defineBatch(module);
    tf::python::defineSky(module);
    tf::python::defineAgent(module);
    tf::python::defineMaster(module);
}
