// The bundler gathers imported style sheets into /app.css, but gives the boards' dialog its own as text.
declare module '*.css';
