<h1>Lighthouse tours</h1>
<img class="hero" src="/img/lighthouse.jpg" alt="">
