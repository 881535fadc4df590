kinema_add_demo(bounce bounce.c)
kinema_add_demo(orbit orbit.c)
kinema_add_demo(pendulum pendulum.c)
