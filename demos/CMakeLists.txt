# FFTW is under the GPL, so it goes into swarm and nothing else.
pkg_check_modules(KINEMA_FFTW REQUIRED IMPORTED_TARGET GLOBAL fftw3f)
find_library(KINEMA_FFTW_THREADS fftw3f_threads HINTS ${KINEMA_FFTW_LIBRARY_DIRS} REQUIRED)

# A hook need not use all that it is given, and a demo from ./run new should not be scolded for that.
add_compile_options($<$<NOT:$<BOOL:${KINEMA_STRICT}>>:-Wno-unused-parameter>)

add_subdirectory(minimal)

kinema_add_demo(bounce bounce.c)
kinema_add_demo(orbit orbit.c)
kinema_add_demo(pendulum pendulum.c)
kinema_add_demo(newton newton.c newton/textbook.c newton/scenery.c)
kinema_add_demo(balloon balloon.c balloon/scenery.c)
kinema_add_demo(hop hop.c hop/scenery.c)
kinema_add_demo(swarm swarm.c swarm/gravity.c swarm/direct.c swarm/mesh.c)
target_link_libraries(swarm PRIVATE "${KINEMA_FFTW_THREADS}" PkgConfig::KINEMA_FFTW)
kinema_add_demo(gas gas.c gas/collide.c gas/grid.c gas/queue.c gas/lattice.c)
kinema_add_demo(cannon cannon.c cannon/scenery.c)
kinema_add_demo(swing swing.c swing/stopwatch.c swing/scenery.c)
kinema_add_demo(cradle cradle.c cradle/scenery.c)
kinema_add_demo(slope slope.c slope/scenery.c)
kinema_add_demo(beads beads.c beads/stopwatch.c beads/scenery.c)
kinema_add_demo(resonance resonance.c resonance/scenery.c)
kinema_add_demo(planets planets.c planets/systems.c planets/scenery.c)
kinema_add_demo(lander lander.c lander/ground.c lander/scenery.c)
kinema_add_demo(fountain fountain.c fountain/basin.c fountain/scenery.c)
kinema_add_demo(cloth cloth.c cloth/folds.c cloth/scenery.c)
